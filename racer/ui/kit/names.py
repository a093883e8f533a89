"""What a player calls the things that the code and the files know by an identifier."""

from racer.ai.difficulty import Difficulty
from racer.language import tr, tr_in
from racer.session.time_trial import Medal
from racer.track.design import ThemeName, TimeOfDay
from racer.view.crews import crew_name


def crew_title(colour: int) -> str:
    return tr("{colour} crew", colour=crew_name(colour))


def kart_name(kart: str) -> str:
    return {
        "light": tr_in("kart", "Light"),
        "medium": tr_in("kart", "Medium"),
        "heavy": tr_in("kart", "Heavy"),
    }[kart]


def personality_name(personality: str) -> str:
    name = tr(personality)
    return name[:1].upper() + name[1:]


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        "auto": tr_in("difficulty", "Auto"),
        "easy": tr_in("difficulty", "Easy"),
        "normal": tr_in("difficulty", "Normal"),
        "hard": tr_in("difficulty", "Hard"),
        "expert": tr_in("difficulty", "Expert"),
        "master": tr_in("difficulty", "Master"),
    }[difficulty]


def medal_name(medal: Medal) -> str:
    return {
        "bronze": tr_in("medal", "Bronze"),
        "silver": tr_in("medal", "Silver"),
        "gold": tr_in("medal", "Gold"),
        "master": tr_in("medal", "Master"),
    }[medal]


def theme_name(theme: ThemeName) -> str:
    return {
        "harbour": tr_in("scenery", "Harbour"),
        "canyon": tr_in("scenery", "Canyon"),
        "snowfield": tr_in("scenery", "Snowfield"),
        "forest": tr_in("scenery", "Forest"),
        "works": tr_in("scenery", "Paintworks"),
        "picnic": tr_in("scenery", "Picnic"),
        "fair": tr_in("scenery", "Fairground"),
        "jungle": tr_in("scenery", "Jungle"),
    }[theme]


def time_of_day_name(time_of_day: TimeOfDay) -> str:
    return {
        "day": tr_in("time of day", "Day"),
        "dusk": tr_in("time of day", "Dusk"),
        "night": tr_in("time of day", "Night"),
    }[time_of_day]
