"""A network game in the window. Start at network_menu.py, and then game_screen.py."""
