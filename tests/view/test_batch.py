"""A batch draws just what its parts would have drawn, in fewer calls."""

import pytest
from panda3d.core import CallbackNode

from racer.view import style
from racer.view.karts.rig import load_painted
from racer.view.rendering.batch import PartBatch
from racer.view.rendering.budget import Unbatched
from racer.view.rendering.draw_calls import draw_and_count
from racer.view.rendering.flat_batch import FlatBatch
from racer.view.rendering.jointed import MOST_JOINTS
from racer.view.rendering.shapes import soft_shadow
from tests.support.pictures import pixels_of

ICONS = [
    "ball",
    "bubble",
    "bug",
    "cloud",
    "dart",
    "marble",
    "paint_bomb",
    "pogo",
    "puddle",
    "rainbow",
    "roller",
    "sponge",
    "sprinkler",
    "tin",
]


def drawn(base):
    calls = sum(each.draw_calls for each in draw_and_count(base))
    base.task_mgr.step()
    return calls, pixels_of(base)


def with_and_without(base, parent, kind, story):
    """The calls and the picture after each step of a story, first batched and then not."""
    runs = []
    for make in (kind, lambda _: Unbatched()):
        root = parent.attach_new_node("parts")
        runs.append([drawn(base) for _ in story(root, make(root))])
        root.remove_node()
    return runs


def assert_alike(batched, plain):
    for step, ((_, picture), (_, wanted)) in enumerate(zip(batched, plain, strict=True)):
        assert (abs(picture - wanted).max(axis=2) > 6).mean() < 0.0005, step
        assert not step or (abs(wanted - plain[step - 1][1]).max(axis=2) > 6).mean() > 0.002, step


def test_each_geom_in_view_is_a_draw_call(base, renderer):
    root = base.render.attach_new_node("counted")
    root.attach_new_node(CallbackNode("draws nothing"))
    before = drawn(base)[0]
    for y in (10, 20, -10):  # the last is behind the camera
        load_painted("items/dart", 0).copy_to(root).set_y(y)
    style.make_text(base.aspect2d, "Outlined", 0.1).node.reparent_to(
        flat := base.aspect2d.attach_new_node("flat")
    )
    assert drawn(base)[0] - before == 2 * 2 + 2
    root.remove_node()
    flat.remove_node()


@pytest.mark.parametrize("quality", ["low", "high"])
def test_models_are_moved_tinted_hidden_and_removed_as_if_drawn_one_by_one(base, renderer, quality):
    def story(root, batch):
        root.set_y(9)
        arm = root.attach_new_node("arm")
        karts = [load_painted("karts/light", colour).copy_to(arm) for colour in range(3)]
        for number, kart in enumerate(karts):
            kart.set_pos_hpr(2.0 * number - 2.0, 0.0, 0.0, 40.0 * number, 30.0, 0.0)
        soft_shadow(2.0, 2.0, 1.0).copy_to(root).set_pos_hpr(0.0, 3.0, 0.0, 0.0, 90.0, 0.0)
        renderer.update(root.get_pos())
        yield batch.refresh()
        arm.set_r(25.0)
        yield karts[0].find("**/wheel_rl").set_z(1.0)  # with no refresh
        karts[1].set_color_scale(0.2, 0.2, 1.0, 1.0)
        yield batch.refresh()
        karts[2].hide()
        yield batch.refresh()
        karts[0].remove_node()
        karts[2].show()
        yield batch.refresh()
        karts[1].reparent_to(root)
        batch.start_again()
        yield batch.refresh()

    renderer.set_quality(quality)
    batched, plain = with_and_without(base, base.render, PartBatch, story)
    renderer.set_quality("low")
    assert_alike(batched, plain)
    passes = 2 if quality == "high" else 1
    assert plain[0][0] - batched[0][0] == passes * (3 * 7 - 1)


def test_panels_and_pictures_keep_their_order_however_many_there_are(base, renderer):
    def story(root, batch):
        pictures = []
        for number, icon in enumerate(ICONS):
            tile = root.attach_new_node("tile")
            tile.set_pos(0.2 * number - 1.3, 0.0, 0.0)
            style.make_panel(tile.attach_new_node("deeper"), 0.5, 0.5, alpha=0.7)
            style.make_disc(tile, 0.4, colour=style.GOLD)
            pictures.append(style.make_picture(tile, style.picture(f"icons/{icon}"), 0.4))
        style.make_text(root, "Over them", 0.3)
        yield batch.refresh()
        pictures[-1].set_texture(style.picture("portraits/fox"))
        yield batch.refresh()
        style.make_panel(root.find("tile"), 1.0, 1.0, colour=style.RED)
        yield batch.refresh()

    assert 3 * len(ICONS) > MOST_JOINTS
    batched, plain = with_and_without(base, base.aspect2d, FlatBatch, story)
    assert_alike(batched, plain)
    assert plain[0][0] - batched[0][0] == 3 * len(ICONS) - 2
