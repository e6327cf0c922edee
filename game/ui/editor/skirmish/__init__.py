"""The editor of any skirmish, whose levels are shapes on a table, in centimetres."""
