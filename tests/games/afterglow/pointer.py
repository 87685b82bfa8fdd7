"""Playing Afterglow in a browser, with a mouse or a finger. Points are inches on the table."""

from contextlib import contextmanager
from math import dist

from app.games.afterglow.drawing import STEERED
from tests.support.browser import choose, until_version, version_on

TO_SCREEN = """([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(document.getElementById("map").getScreenCTM());
    return [point.x, point.y];
}"""
ON_THE_MAP = "([x, y]) => Boolean(document.elementFromPoint(x, y)?.closest('#map'))"
STEPS = 4


def is_phone(page):
    return page.viewport_size["width"] < 900


def on_screen(page, at):
    return page.evaluate(TO_SCREEN, list(at))


def in_the_clear(page, at):
    """Whether the point shows, with no button or beat lying over it."""
    return page.evaluate(ON_THE_MAP, on_screen(page, at))


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def answering(page, times=1):
    """Waits afterwards until the page shows what the answers did."""
    before = version_on(page)
    yield
    until_version(page, before + times)


def press(page, pixels):
    (page.touchscreen.tap if is_phone(page) else page.mouse.click)(*pixels)


def tap(page, at):
    press(page, on_screen(page, at))


def swipe(page, start, end):
    """A drag between two points of the screen."""
    if not is_phone(page):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=STEPS)
        page.mouse.up()
        return
    screen = page.context.new_cdp_session(page)
    for step in range(STEPS + 1):
        x, y = (first + (last - first) * step / STEPS for first, last in zip(start, end, strict=True))
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        screen.send("Input.dispatchTouchEvent", touch)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()


def drag(page, start, end):
    swipe(page, on_screen(page, start), on_screen(page, end))


def confirm(page):
    with answering(page):
        page.locator("#plan-bar .primary").click()


def move(page, start, end):
    """The selected model: a mouse drags it, and a finger taps the spot and confirms."""
    if is_phone(page):
        tap(page, end)
        confirm(page)
    else:
        with answering(page):
            drag(page, start, end)


def open_tab(page, name):
    page.locator(f'.action-tabs label:has([value="{name}"])').click()


def choose_listed(page, option):
    for tab in page.locator(f'#prompt .action-tab:has([data-option="{option}"])').all()[:1]:
        open_tab(page, tab.get_attribute("data-tab-for"))
    choose(page, option)


def pick_on_table(page, pixels, option, prompt):
    """One click does it where the place has one option. Otherwise, and for a finger, its options show first."""
    with answering(page):
        press(page, pixels)
        if is_phone(page) or sum(each.place == option.place for each in prompt.legal) > 1:
            page.locator(f'#prompt .previewed [data-option="{option.id}"]').click()


def play(page, view, prompt, option):
    """Gives this answer on the table where a player would, and otherwise from the list."""
    sort, _colon, id = option.place.partition(":")
    if option.group in STEERED and is_open_ground(page, view, option.about.path[-1], option.about.path[0]):
        open_tab(page, option.group)
        move(page, option.about.path[0], option.about.path[-1])
    elif sort == "unit" and in_the_clear(page, at := first_standing(view, id)):
        if option.group == "unit" and prompt.kind != "afterglow.give-order":
            with answering(page):
                tap(page, at)
        else:
            pick_on_table(page, on_screen(page, at), option, prompt)
    elif sort == "point":
        number = page.locator(f'#overlay .callout[data-place="{option.place}"] .number')
        if page.evaluate(ON_THE_MAP, middle_of(number)):
            pick_on_table(page, middle_of(number), option, prompt)
        else:
            choose(page, option.id)
    else:
        choose_listed(page, option.id)


def first_standing(view, unit):
    return next(model.at for model in view.units[unit].models if model.status == "standing")


def is_open_ground(page, view, end, start):
    """Whether a pointer can mean this spot and nothing else: it shows, and no base is near."""
    crowded = any(dist(end, model.at) < 2.5 for model in view.models.values() if model.on_table)
    return not crowded and in_the_clear(page, start) and in_the_clear(page, end)
