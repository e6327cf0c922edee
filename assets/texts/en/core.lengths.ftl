core-length = { $sign }{ $cm }
