"""How the world's triangles are held, cut into chunks and shaded."""
