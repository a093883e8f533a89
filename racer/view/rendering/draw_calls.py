"""Counts what a frame asks of the graphics driver. With a GPU that sets the frame rate, and pixels do not."""

from typing import NamedTuple, cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import DisplayRegion, GeomNode, NodePath


class DrawnPass(NamedTuple):
    """What one camera drew: a view, a shadow map, the interface, or a filter over the picture."""

    camera: str
    draw_calls: int
    state_changes: int  # of shader, texture, colour and so on; a move alone is not one
    triangles: int


def draw_and_count(base: ShowBase) -> list[DrawnPass]:
    """Draws the scene as it stands, and reads what Panda3D had left to draw after culling."""
    callbacks = base.render.find_all_matches("**/+CallbackNode")
    callbacks.stash()  # they draw nothing, and Panda3D crashes when it lists them
    # A shadow map that is kept is switched off as soon as it has been drawn.
    were_active = [output for output in base.graphics_engine.windows if output.is_active()]
    base.task_mgr.step()
    passes = [
        _count(region)
        for output in base.graphics_engine.windows
        if output.is_active() or output in were_active
        for region in output.active_display_regions
        if region.camera
    ]
    callbacks.unstash()
    return passes


def _count(region: DisplayRegion) -> DrawnPass:
    calls = changes = triangles = 0
    state = None
    graph = region.make_cull_result_graph()
    for path in NodePath(graph).find_all_matches("**/+GeomNode") if graph else ():
        node = cast(GeomNode, path.node())
        changes += state is None or node.state != state
        state = node.state
        for geom in node.get_geoms():
            faces = [primitive.get_num_faces() for primitive in geom.get_primitives()]
            calls += sum(map(bool, faces))
            triangles += sum(faces)
    return DrawnPass(region.camera.name, calls, changes, triangles)
