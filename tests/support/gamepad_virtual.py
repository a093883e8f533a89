"""One of SDL's virtual joysticks, for tests that run the game in their own process."""

from racer.input.sdl import sdl2, start_sdl


class VirtualJoystick:
    def __init__(self, name, axes, kind=sdl2.SDL_JOYSTICK_TYPE_WHEEL, identity=(0x1234, 0x5678)):
        """`axes` are where each rests, from -1 to 1. SDL has a mapping for it only if `kind` is a pad."""
        start_sdl()
        about = sdl2.SDL_VirtualJoystickDesc(1, kind, len(axes), 12, 1, *identity, name=name.encode())
        self._handle = sdl2.SDL_JoystickOpen(sdl2.SDL_JoystickAttachVirtualEx(about))
        self.rests = axes

    def rest(self):
        for axis, value in enumerate(self.rests):
            self.set(f"a{axis}", value)

    def set(self, control, value):
        number = int(control[1:])
        if control[0] == "a":
            sdl2.SDL_JoystickSetVirtualAxis(self._handle, number, round(value * 32767))
        elif control[0] == "h":
            sdl2.SDL_JoystickSetVirtualHat(self._handle, number, value)
        else:
            sdl2.SDL_JoystickSetVirtualButton(self._handle, number, value)

    def unplug(self):
        instance = sdl2.SDL_JoystickInstanceID(self._handle)
        for index in reversed(range(sdl2.SDL_NumJoysticks())):
            if sdl2.SDL_JoystickGetDeviceInstanceID(index) == instance:
                sdl2.SDL_JoystickDetachVirtual(index)
