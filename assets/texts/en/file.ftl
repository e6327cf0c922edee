file-missing = There is no such file.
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
