"""What fills the window. A screen joins a race to its view, its menus and the keys."""
