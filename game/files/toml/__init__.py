"""TOML as people save it: read leniently, converted to our types, and faulted by key and line."""
