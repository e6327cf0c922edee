file-picture-left-out = The picture "{ $name }" cannot be shown, so the usual look is drawn. { $cause }
file-picture-damaged = It is damaged, or is not a PNG, JPEG, GIF, BMP, WebP or SVG image.
file-picture-too-large = It has more than { $limit } pixels on a side.
file-too-many-pictures = Together, the pictures may take at most { $megabytes } MB.
