import base64
import json
from math import dist

import pytest

from app.addons.afterglow.maps import files, reading
from app.cli import main
from app.services import BadInput, TooLarge
from tests.support.maps import SAMPLES, line, opened, png, sample, saved_as_json, uvtt

CLEAN = json.dumps(uvtt(), indent=1)


@pytest.fixture
def show(capsys):
    def run(path, *options):
        with pytest.raises(SystemExit) as ended:
            main(["map", "show", str(path), *options])
        out, err = capsys.readouterr()
        return err if ended.value.code else json.loads(out)

    return run


@pytest.fixture
def file(tmp_path):
    def write(data):
        (path := tmp_path / "map.uvtt").write_bytes(data)
        return path

    return write


@pytest.mark.parametrize(("name", "reading"), SAMPLES.items())
def test_each_sample_gives_its_reading(show, name, reading):
    shown = show(sample(name), "--json")
    walls = round(sum(dist(wall[:2], wall[2:]) for wall in shown["walls"]), 1)
    assert (shown["width"], shown["height"], walls, len(shown["doors"])) == reading


def test_a_crop_keeps_only_what_is_on_it(show, file):
    crop = uvtt(
        resolution={"map_origin": {"x": 40, "y": 50}, "map_size": {"x": 10, "y": 8}},
        line_of_sight=[line((35, 52), (45, 52), (45, 52), (45, 70)), line((40, 50), (50, 50)), line((0, 0), (9, 9))],
        objects_line_of_sight=None,
        portals=[{"bounds": line((41, 51), (42, 51))}, {"bounds": line((1, 1), (2, 1))}],
    )
    assert show(file(saved_as_json(crop)), "--json", "--scale", "2") == {
        "width": 20,
        "height": 16,
        "walls": [[0, 4, 10, 4], [10, 4, 10, 16], [0, 0, 20, 0]],
        "objects": [],
        "doors": [[2, 2, 4, 2]],
    }


def test_an_exported_map_shows_as_its_source_did(show, file):
    exported = files.written(opened(CLEAN.encode()).plan, None)
    assert show(file(exported), "--json") == show(file(CLEAN.encode()), "--json")


def test_a_failure_is_one_line(show, file, tmp_path):
    for path, cause in ((file(b"{}"), "it has no “resolution”"), (tmp_path / "none", "No such file")):
        complaint = show(path, "--json")
        assert cause in complaint and complaint.count("\n") == 1


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace('"lights"', '"światła"').encode("cp1250"),
        CLEAN.replace('"x"', '" X"').replace("portals", "Portals").encode(),
        CLEAN.replace("9.5", '"9,5"').encode(),
        CLEAN.replace('"image": "', '"image": "data:image/png;base64,').encode(),
    ],
    ids=["bom", "utf-16", "crlf", "cp1250", "case", "comma", "data-url"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert opened(data) == opened(CLEAN.encode())


def test_a_map_written_by_hand_may_spell_its_keywords_freely():
    wall = {"Look": " Wall", "height": 3, "line": [[1, 1], [5, 1]]}
    plan = opened(
        saved_as_json({"doomtrack": files.KIND, "name": "Huta 👨‍🎨", "ground": "ASH", "terrain": [wall]})
    ).plan
    assert (plan.name, plan.ground, plan.terrain[0].look) == ("Huta 👨‍🎨", "ash", "wall")


def test_a_picture_that_is_only_named_is_never_opened(file):
    found = opened(saved_as_json(uvtt(image=str(file(png())))))
    assert (found.picture, found.plan.picture, found.linked) == (None, None, True)


@pytest.mark.parametrize(
    ("data", "refusal", "cause"),
    [
        (b" \n", BadInput, "empty"),
        (b"[]", BadInput, "neither a Universal VTT map"),
        (b'{"doomtrack": "table"}', BadInput, "it is not a map"),
        (b'{"doomtrack": "afterglow-map", "format": 2}', BadInput, "newer Doomtrack"),
        (b'{"doomtrack": "afterglow-map", "terrain": [{"look": "moat"}]}', BadInput, "terrain › 1 › look"),
        (b'{"format": 0.3, "Format": 1}', BadInput, "“format” twice"),
        (saved_as_json(uvtt(format=2)), BadInput, "reads versions 0.2, 0.3 and 1.0"),
        (saved_as_json(uvtt(line_of_sight=[line((0, 0), (float("nan"), 1))])), BadInput, "1 › 2 › x” must be a number"),
        (saved_as_json(uvtt(portals=[{"bounds": line((0, 0))}])), BadInput, "must be two points"),
        (saved_as_json(uvtt(resolution={"map_size": {"x": 0, "y": 5}})), BadInput, "has no size"),
        (saved_as_json(uvtt(image=base64.b64encode(png()[:70]).decode())), BadInput, "cut short"),
        (b'{"a":' * 30 + b"1" + b"}" * 30, TooLarge, "20 levels"),
        (b"[" * 100_000, TooLarge, "20 levels"),
        (saved_as_json(uvtt(line_of_sight=[[]] * 50_001)), TooLarge, "The limit is 50"),
        (saved_as_json(uvtt(line_of_sight=[line((1, 1), (2, 2))] * 1001)), TooLarge, "Too many things"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, refusal, cause):
    with pytest.raises(refusal, match=cause):
        opened(data)


def test_a_file_past_the_limit_is_not_read():
    with pytest.raises(TooLarge, match="48 MB"):
        opened(bytes(reading.LARGEST_FILE + 1))
