"""What every picture is drawn with: the renderer, its shaders, and makers of models and shapes."""
