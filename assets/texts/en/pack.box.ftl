pack-box-help = **Export a pack…** One file with this box, its cards and its pictures, for a friend.
pack-box-too-long = With all its cards written out, this file passes { $megabytes } MB, and its pack could not be opened. Share it in several parts.
