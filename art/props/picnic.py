"""A picnic on a lawn, as a beetle sees it."""

from art.props import picnic_china, picnic_food, picnic_landmarks, picnic_lawn, picnic_supper

PROPS = (
    *(*picnic_lawn.PROPS, *picnic_china.PROPS, *picnic_food.PROPS),
    *(*picnic_supper.PROPS, *picnic_landmarks.PROPS),
)
