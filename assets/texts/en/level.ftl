## Files

level-empty = The file is empty, but it should hold a Tiled { level-file-kind }.
level-not-xml = This is not a Tiled { level-file-kind }: the file does not hold XML.
level-json = This is JSON, which cannot be read here. In Tiled, choose File > Save As and save the { level-file-kind } as XML: .tmx for a map, .tsx for a tileset, .tx for a template.
level-wrong-root = This is not a Tiled { level-file-kind }: it starts with <{ $found }>, not <{ $wanted }>.
level-file-kind =
    { $wanted ->
        [tileset] tileset
        [template] template
       *[map] map
    }
level-bad-xml = The XML is broken or cut short at column { $column }.
level-entities = The file declares XML entities or rules of its own, which Tiled never does. Remove its <!DOCTYPE>.
level-link-broken = The { level-file-kind } "{ $name }" cannot be opened. { $cause }
level-template-empty = This template holds no object.
level-template-tile = This template shows a tile that the tileset "{ $name }" does not have.
level-is-shipped = The levels that come with the program are never overwritten. Save your copy in another folder.

## The map

level-no-game = The map does not say which game it is for. In Map > Map Properties, add the property "game" with one of these values: { $games }.
level-other-game = This map is for "{ $found }", not "{ $wanted }". Choose another level, or change its "game" in Map > Map Properties.
level-orientation = The map is { $found }, but a level for "{ $game }" must be { $wanted }. In Map > Map Properties, set Orientation to { $wanted ->
        [hexagonal] Hexagonal (Staggered)
       *[orthogonal] Orthogonal
    }.
level-infinite = Infinite maps cannot be read. In Map > Map Properties, untick Infinite, then save.

## Values

level-attribute-missing = <{ $tag }> needs the attribute "{ $name }".
level-not-number = "{ $name }" must be a number, not "{ $value }".
level-not-whole = "{ $name }" must be a whole number, not "{ $value }".
level-not-flag = "{ $name }" must be true or false, not "{ $value }".
level-out-of-range = "{ $name }" must be a number from { $least } to { $most }, not "{ $value }".
level-bad-choice = "{ $name }" cannot be "{ $value }". { $hint }
level-bad-gid = "{ $value }" is not a tile number.
level-bad-points = "{ $value }" is not a list of points such as "0,0 10,0 10,5".

## Layers

level-zstd = Layer "{ $layer }" is compressed with Zstandard (zstd), which cannot be read. In Map > Map Properties, set Tile Layer Format to CSV, then save.
level-layer-damaged = The data of layer "{ $layer }" is damaged.
level-layer-short = Layer "{ $layer }" has data for only { $found } of its { $count } cells.
level-layer-long = Layer "{ $layer }" has more data than its cells can hold ({ $count }).
level-layer-tile = In layer "{ $layer }", cell { $cell } shows tile { $gid }, which is in none of the map's tilesets. Erase it, or paint over it.

## Objects

level-object = Object { $id }
level-named-object = Object { $id } ("{ $name }")
level-tile = Tile { $index } of the tileset "{ $tileset }"
level-object-tile = This object shows tile { $gid }, which is in none of the tilesets.
level-no-area = { $what } has the class "{ $kind }", but { $shape ->
        [point] a point
        [polyline] an open line
       *[text] a text
    } covers no ground. Draw a rectangle, an ellipse or a closed polygon instead, or clear its class.
level-no-size = { $what } has the class "{ $kind }", but no width or no height. Give it a size, or delete it.
level-bad-polygon = { $what } has the class "{ $kind }", but its outline crosses itself or encloses nothing. Move its corners with the Edit Polygons tool.

## Limits

level-layer-too-large = { $cols } by { $rows } cells is more than the limit of { $limit } for a layer. Use larger tiles, or Map > Resize Map.
level-tileset-too-large = The tileset "{ $name }" has { $count } tiles; the limit is { $limit }.
level-image-too-large = The image "{ $image }" is { $width } by { $height } pixels; the limit is { $limit } a side.
level-too-deep = Groups or properties are nested more than { $limit } deep.
level-long-name = The property name "{ $name }" is longer than the limit of { $limit } characters.
level-long-attribute = The attribute "{ $name }" is longer than the limit of { $limit } characters.
level-too-many-objects = The map has more than the limit of { $limit } objects.
level-too-many-layers = The map has more than the limit of { $limit } layers and groups.
level-too-many-tilesets = The map has more than the limit of { $limit } tilesets.
level-too-many-cells = Together, the layers have more than the limit of { $limit } cells.
level-too-many-tiles = The map has more than the limit of { $limit } tiles with a class.
level-too-many-decorations = The map has more than the limit of { $limit } decorations. Each tile of no class counts as one.
level-too-many-corners = Together, the polygons and curves have more than the limit of { $limit } corners.
level-too-many-properties = The map has more than the limit of { $limit } properties.
level-too-many-characters = The map's texts and properties, counted each time they are used, pass the limit of { $limit } characters.
level-too-many-elements = The map and its files have more than the limit of { $limit } XML elements.
level-too-many-megabytes = Together, the map, its tilesets, templates and images are larger than the limit of { $limit } MB.
level-too-many-megapixels = Together, the images that are drawn have more than the limit of { $limit } million pixels. Make them smaller.

## Among the looks of a tile object, in the editor

level-own-picture = Its picture

## Warnings

level-unknown-class = { $what } has the class "{ $kind }", which the rules do not read here, so it is only decoration. { $hint }
level-class-for-objects = That class is for objects: put it on an object layer.
level-class-for-tiles = That class is for tiles: paint it on a tile layer.
level-layer-class = Layer "{ $layer }" has the class "{ $kind }", which does nothing on a layer. Give it to the tiles or objects themselves.
level-hidden-layer = Layer "{ $layer }" is hidden, so it is left out, although some of what it holds has a class.
level-hidden-object = { $what } is hidden, so it is left out, although it has the class "{ $kind }".
level-tiles-outside =
    { $count ->
        [one] A tile of layer "{ $layer }" lies off the map, and is left out.
       *[other] { $count } tiles of layer "{ $layer }" lie off the map, and are left out.
    }
level-image-missing = The image "{ $image }" cannot be opened, so a placeholder is drawn. { $cause }
level-image-unreadable = "{ $image }" is damaged, or is not a PNG, JPEG, GIF, BMP, WebP or SVG image, so a placeholder is drawn.
level-image-damaged = The image "{ $image }" is damaged or cut short, so a placeholder is drawn. Save or copy it again.
level-image-links = The image "{ $image }" shows other files, which are left out. Embed them in it.
level-more-warnings = There are more warnings than these.
