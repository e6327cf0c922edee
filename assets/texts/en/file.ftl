file-missing = There is no such file.
file-no-drive = There is no drive { $drive } here.
file-is-folder = That is a folder, not a file.
file-not-regular = That is not an ordinary file.
file-not-allowed = The system does not allow access to it.
file-disk-full = The disk is full.
file-failed = The system reported an error: { $cause }.
file-too-large = The file is larger than the limit of { $megabytes } MB.
file-not-text = This is not a text file.
file-empty = The file is empty.
file-of-other-game = This file is for "{ $found }", not "{ $wanted }".
file-no-game = The file does not say which game it is for. Add a first line such as: game = "norms"
file-too-deep = Lists and objects are nested more than { $most } deep.
file-inside-a-file = Part of that path is a file, not a folder.
file-read-only = The file is read-only. Choose another name, or allow writing to it.
file-bad-json = This is not a valid JSON object.
file-settings-unread = The settings are back to their defaults. { $cause }
file-settings-reset =
    { $count ->
        [one] { $file }: the value of { $keys } cannot be used, so it is back to its default.
       *[other] { $file }: the values of { $keys } cannot be used, so they are back to their defaults.
    }
file-rich-text = This is rich text (RTF). Save it again as plain text; in TextEdit, choose Format > Make Plain Text.
file-idle-object-property = { $what } has the property "{ $name }", which does nothing. { $hint }
file-idle-property = The property "{ $name }" does nothing. { $hint }
file-scenario-is-a-file = It should name a file that ends in .toml.
