"""Maps as people make them: with a mouse, with keys alone, and with fingers."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import until_live
from tests.support.maps import SHELF, png, saved_as_json, uvtt

ON_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.getElementById("canvas").getScreenCTM());
  return [point.x, point.y];
}"""


class Editor:
    def __init__(self, page):
        self.page = page
        self.findings = page.locator("#findings")
        expect(self.findings).not_to_be_empty()

    @classmethod
    def blank(cls, page):
        page.get_by_role("button", name="Open the editor").click()
        return cls(page)

    @classmethod
    def importing(cls, page):
        file = {"name": "Yard.dd2vtt", "mimeType": "application/octet-stream", "buffer": saved_as_json(uvtt())}
        page.locator("[name=file]").set_input_files(file)
        page.get_by_role("button", name="Import it").click()
        return cls(page)

    @property
    def plan(self):
        """As the server has it."""
        expect(self.page.locator("#saving")).to_have_text("Saved")
        return self.page.request.get(f"{self.page.url}/export").json()

    def at(self, x, y):
        return self.page.evaluate(ON_SCREEN, [x, y])

    def take(self, tool):
        self.page.get_by_role("radio", name=tool, exact=True).check()

    def click(self, *points):
        for point in points:
            self.page.mouse.click(*self.at(*point))

    def tap(self, *points):
        for point in points:
            self.page.touchscreen.tap(*self.at(*point))

    def drag(self, start, end):
        self.page.mouse.move(*self.at(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.at(*end), steps=2)
        self.page.mouse.up()

    def swipe(self, *fingers):
        """Each finger is where it lands and where it lifts."""
        screen = self.page.context.new_cdp_session(self.page)
        stages = [[self.at(*finger[end]) for finger in fingers] for end in (0, 1)]
        for kind, points in zip(("touchStart", "touchMove", "touchEnd"), [*stages, []], strict=True):
            touches = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def type(self, field, value, form="#thing"):
        self.page.locator(f"{form} [name={field}]").fill(value)
        self.press("Tab")


def test_a_map_is_imported_edited_with_a_mouse_and_fought_on(server, laptop):
    editor = Editor.importing(page := laptop(server.url + SHELF))
    editor.take("Flat roof")
    editor.drag((19, 3), (24, 7))
    editor.type("height", "4,5")
    editor.take("Ladder")
    editor.click((19, 5))
    editor.take("Sandbags")
    editor.click((9, 12), (11, 14), (11, 16), (11, 16))
    editor.take("Gap")
    editor.click((15.5, 16))
    editor.take("Deployment zone")
    editor.drag((0, 0), (5, 20))
    expect(editor.findings).to_contain_text("There is only one deployment zone.")
    editor.drag((25, 0), (30, 20))
    editor.take("Objective")
    editor.click((12, 10))

    editor.take("Select and move")
    editor.drag((12, 10), (13, 8))
    editor.click((23, 6))
    editor.drag((24, 7), (24, 9))
    editor.press("Delete")
    page.get_by_role("button", name="Undo").click()
    expect(editor.findings).to_contain_text("Ready for battle.")

    plan = editor.plan
    roof, sandbags = plan["terrain"][3:]
    assert (roof["name"], roof["box"], roof["height"]) == ("Flat roof 1", [21.5, 6, 5, 6, 0], 4.5)
    assert sandbags["line"] == [[9, 12], [11, 14], [11, 16]]
    assert plan["gaps"][1]["line"] == [[15, 14.975], [15, 17.025]]
    assert [mark["at"] for mark in plan["ladders"] + plan["objectives"]] == [[19, 5], [13, 8]]

    page.get_by_role("link", name="Fight on it").click()
    page.get_by_label("Your name").fill("Ola")
    page.get_by_role("radio", name="High Ground").check()
    page.get_by_role("button", name="Create the table").click()
    expect(page.locator("#battlefield")).to_contain_text("Yard")
    page.get_by_role("button", name="Start the game").click()
    until_live(page)
    expect(page.locator('#board image[href*="/pictures/"]')).to_have_attribute("width", "30.0")


def test_a_map_is_drawn_with_keys_alone(server, laptop):
    editor = Editor.blank(page := laptop(server.url + SHELF))
    page.get_by_role("radio", name="Select and move").focus()
    editor.press("ArrowDown Tab Space ArrowRight ArrowRight Space ArrowDown Space Enter")
    editor.press("Escape Space Shift+ArrowUp c ArrowLeft")
    assert editor.plan["terrain"][0]["line"] == [[17, 17.75], [20, 17.75], [20, 18.75]]
    editor.press("Delete Control+d")
    assert [len(wall["line"]) for wall in editor.plan["terrain"]] == [2, 2]
    editor.press("Control+z Control+z Control+z Control+y")
    assert [wall["line"] for wall in editor.plan["terrain"]] == [[[17, 17.75], [20, 17.75], [20, 18.75]]]


def test_a_picture_is_traced_with_fingers(server, phone):
    editor = Editor.blank(page := phone(server.url + SHELF))
    page.locator("#new-picture").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": png()})
    expect(page.locator("#whole [name=depth]")).to_have_value("24")
    editor.take("Rubble")
    editor.tap((10, 6), (20, 6), (15, 14))
    page.get_by_role("button", name="Finish").tap()
    editor.take("Select and move")
    editor.swipe(((15, 9), (18, 11)))
    before = page.locator("#canvas").get_attribute("viewBox")
    editor.swipe(((14, 20), (8, 20)), ((22, 20), (28, 20)))
    expect(page.locator("#canvas")).not_to_have_attribute("viewBox", before)

    (rubble,) = editor.plan["terrain"]
    assert rubble["pictured"]
    assert rubble["outline"] == [pytest.approx(corner, abs=0.3) for corner in ([13, 8], [23, 8], [18, 16])]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.long
def test_work_in_a_second_window_is_kept_as_a_copy(server, laptop, screens):
    screens.expect_errors("409")
    first = Editor.blank(laptop(server.url + SHELF))
    (page := first.page.context.new_page()).goto(first.page.url)
    second = Editor(page)
    first.type("name", "Huta", "#whole")
    assert first.plan["name"] == "Huta"
    second.type("width", "48", "#whole")
    expect(page.locator("#trouble")).to_contain_text("changed in another window")
    with page.expect_navigation():
        page.get_by_role("button", name="Save mine as a copy").click()
    assert (second.plan["name"], second.plan["width"], first.plan["width"]) == ("New map (copy)", 48, 36)
