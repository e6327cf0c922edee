"""Pictures: art, shapes, shadows, textures and text, each drawn once for its size and then cached."""
