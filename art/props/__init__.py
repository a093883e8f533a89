"""The scenery in models/props: `python -m art.props [name ...]`.

A prop stands on Z = 0, reaches a little below it so that it sits on a slope, and faces -Y.
The game treats its parts by name:

    body    drawn as it is              paint   white, tinted for each copy
    glow    never shaded                flag    tinted, and flutters further from X = 0
    window  lights up at dusk           lantern tinted, and never shaded
    crowd   spectators, who jump        flame   never shaded, and has a halo after dark
    rotor   a landmark's moving part, turned about its origin
"""
