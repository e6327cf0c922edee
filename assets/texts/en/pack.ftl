## Making a pack

pack-written = The pack is in { $file }.
pack-missing-level = Name a level or a box, as in: tablee pack LEVEL.tmx --out FILE.zip
pack-missing-out = Say where the pack goes, as in: --out scenario.zip
pack-image-left-out = The image "{ $image }" is missing or is no picture, so the pack does not have it.

## Limits

pack-too-large = A pack may hold { $megabytes } MB at most, once unpacked.
pack-too-many-files = A pack may hold { $most } files at most.

## Opening a pack

pack-damaged = This zip file is damaged or incomplete. Ask for another copy.
pack-encrypted = This zip file has a password. Unpack it yourself, or ask for one without.
pack-odd-method = "{ $name }" is compressed in an unusual way. Zip the files again with the usual method, Deflate.
pack-no-level = This zip file holds no level and no box. A pack needs a Tiled map (.tmx), or a box for the table with no rules.
pack-several-levels = A pack has one level, but this one has several: { $names }.
pack-several-rules = A pack has one house-rules file at most, but this one has several: { $names }.
pack-several-seat-files = The game has { $most } seats at most, and nothing says which of these they take: { $names }. Name them in the house rules.
pack-no-seat-file = It names "{ $name }", which is neither in the pack nor shipped with the game.
pack-name-outside = The name "{ $name }" leads outside the pack, so the pack was not opened.
pack-has-link = "{ $name }" is a link to another file, which a pack may not hold.
pack-reaches-outside = It names "{ $name }", which is outside the pack. Ask its author to put that file in.
pack-image-has-links = This SVG image links to other files, which a pack may not do. Embed them, or use a PNG image.
pack-with-rules = { $level }. House rules: { $rules }
