"""Scripts that make the models, pictures and sounds. The game never imports them."""
