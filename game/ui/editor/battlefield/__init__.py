"""The bench of L'Anti Gemme, whose levels are shapes on a table, in centimetres."""
