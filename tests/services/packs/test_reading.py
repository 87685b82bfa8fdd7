import asyncio
import json
import unicodedata
import zipfile
from contextlib import closing
from io import BytesIO

import jsonschema_rs
import pytest
import yaml

from app.games import definitions
from app.kernel import ENGLISH
from app.services import TooLarge
from app.services.packs import importing, starter
from app.services.packs.faults import BadPack
from app.services.packs.lists import written_out
from app.services.packs.schema import schema_of
from app.services.spreadsheets import write_csv, write_xlsx
from app.services.worker import Worker
from app.web.rendering.assets import icon_names
from tests.support.packs import FOLDERS, checked, content_with, faults_of, from_the_manual, png

PURSE = "market:\n  - id: purse\n    name: Żółta sakiewka\n    slot: gear\n    price: 3\n"


def plain(data):
    return json.loads(json.dumps(data))


@pytest.mark.parametrize("game", FOLDERS)
def test_the_built_in_pack_reads_as_the_built_in_content(game):
    definition = definitions()[game]
    layer = checked({"start.zip": starter.zipped(starter.built_in_files(definition))}).layer
    assert (layer.game, layer.standalone) == (game, True)
    assert {name: part for name, part in layer.data.items() if name != "translations"} == plain(
        definition.built_in_pack.data
    )


@pytest.mark.parametrize("game", FOLDERS)
def test_the_schema_takes_the_built_in_pack_and_the_manuals_and_refuses_a_misspelt_word(game):
    schema = jsonschema_rs.validator_for(schema_of(definitions()[game], icon_names()))
    schema.validate(plain(definitions()[game].built_in_pack.data))
    manual = from_the_manual(game)["pack.yaml"].decode()
    schema.validate(yaml.safe_load(manual))
    assert not schema.is_valid(yaml.safe_load(manual.replace("[g", "[gg").replace("[score", "[scoer")))


def test_a_pack_adds_replaces_changes_and_removes():
    content = content_with(
        PURSE
        + "  - {id: waybread, name: Hardtack, slot: gear, price: 9}\n"
        + "change: {market: [{id: fire-flask, price: 7}]}\nremove: {market: [battle-tonic]}"
    )
    assert content.ware["purse"].name == "Żółta sakiewka"
    assert (content.ware["waybread"].name, content.ware["waybread"].use) == ("Hardtack", None)
    assert (content.ware["fire-flask"].price, content.ware["fire-flask"].use.discard) == (7, True)
    assert "battle-tonic" not in content.ware and "healing-draught" in content.ware


@pytest.mark.parametrize(
    "saved",
    [
        PURSE.encode("utf-16"),
        PURSE.encode("utf-8-sig"),
        unicodedata.normalize("NFD", PURSE).replace(": ", ":\xa0").encode(),
        PURSE.replace("market", "Market").replace("slot: gear", "Slot: GEAR").encode(),
        PURSE.replace("\n", "\r\n").encode("cp1250"),
        PURSE.replace("\n", "  \r").encode(),
        json.dumps(yaml.safe_load(PURSE), indent="\t").encode(),
        b"---\n" + PURSE.replace("slot: gear", "<<: &gear {slot: gear}").encode() + b"---\n",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert checked({"Cards.YML": saved}).layer.data == yaml.safe_load(PURSE)


def test_every_fault_is_named_with_its_file_line_cause_and_fix():
    cards = """\
market:
  - id: purse
    name: Purse
    slot: gaer
    prise: 3
  - id: lamp
    name: Lamp
    icon: two-coinz
    slot: gear
    price: 300
    use:
      at: any-time
      then:
        - heel: 2
        - test: {attribute: mind, target: 12, pased: []}
  - id: ring
    name: Ring
    slot: gear
    price: 1
    modifiers:
      - stat: meele
"""
    assert faults_of({"cards.yaml": cards, "more.yaml": "remove:\n  market: [waybred]"}) == [
        "cards.yaml, line 4, in “purse”: “slot” cannot be “gaer”. Did you mean “gear”?",
        "cards.yaml, line 5, in “purse”: There is no field “prise” here. Did you mean “price”?",
        "cards.yaml, line 8, in “lamp”: There is no icon “two-coinz”. Did you mean “two-coins”?",
        "cards.yaml, line 10, in “lamp”: “price” cannot be “300”. The most is 99.",
        "cards.yaml, line 14, in “lamp”: There is no word “heel”. Did you mean “heal”?",
        "cards.yaml, line 15, in “lamp”: There is no field “pased” here. Did you mean “passed”?",
        "cards.yaml, line 21, in “ring”: There is no “meele” (stat). Did you mean “melee”?",
        "more.yaml, line 2: No built-in entry of “market” has the id “waybred”. Did you mean “waybread”?",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("markte: []", "line 1: There is no section “markte”. Did you mean “market”?"),
        ("market:\n\t- id: a", "line 2: It cannot be read as YAML or JSON .* Indent with spaces"),
        (PURSE + "    copies:2\n    icon: help", "line 6: .* Put a space after the colon"),
        (PURSE + "    use: {at: combat, then: [boost: {stat: melee, size: 1}]}", "Use one of these: by, lasts, stat"),
        ("market:\n  - {id: a, name: b\n  - {id: c}", "line 2: .* Close the bracket"),
        (PURSE + "    price: 4", "line 6: “price” is given twice"),
        (PURSE + PURSE.removeprefix("market:\n"), "line 6: cards.yaml, line 2 also has the id “purse”"),
        (PURSE.replace("id: purse", "id: My Purse"), "Did you mean “my-purse”"),
        (PURSE + "    picture: https://example.org/purse.png", "line 6, in “purse”: The pack has no file"),
        (PURSE + "    use: {at: combat, then: [kind: afterglow.vanish]}", "line 6, in “purse”: .* unknown kind"),
        (PURSE + "    use: {at: combat, then: [kind: [1]]}", "line 6, in “purse”: .* unknown kind"),
        ("- id: a", "does not say which section"),
        ("market: [7]", "line 1: This entry cannot be read"),
        ("# nothing yet", "It holds no content"),
        ("pack: {format: 99}", "newer Doomtrack"),
        ("pack: {game: arkham}", "This pack is for Arkham Horror"),
        ("pack: {standalone: true}\n" + PURSE, "A standalone pack needs the section"),
        ("remove: {heroes: all}", "line 1: The list needs 6 entries or more"),
        ("translations: {pl: [a]}", "line 1: “pl” cannot be"),
        ("market: !!python/object/apply:os.getcwd []", "takes no tags"),
        ("market: " + "[" * 100_000, "nested more than 40 deep"),
        ("market: &loop [*loop]", "No finished anchor"),
        ("market: [" + "x" * 2001 + "]", "at most 2000 letters"),
        ("market: [" + "{}," * 2001 + "]", "at most 2000 entries"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)),
            "at most 200000 values",
        ),
    ],
    ids=lambda text: text[:25],
)
def test_a_refusal_names_its_cause(text, said):
    with pytest.raises(BadPack, match=said):
        checked(text, "runebound")


def test_removing_what_a_built_in_card_needs_is_laid_at_the_line_that_removes_it():
    assert faults_of("\nremove:\n  weapons:\n    - sabre")[0].startswith("cards.yaml, line 4, in “marshal”")


def test_a_number_that_is_no_place_is_refused():
    table = "tables: [{id: t, name: T, text: t, ladders: [{at: [nan, 1]}]}]"
    assert "a number beyond 10000" in faults_of(table)[0]


def test_a_zip_is_refused_for_what_it_would_unpack_to_and_a_damaged_one_says_so():
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("cards.yaml", bytes(65 * 2**20))
    with pytest.raises(TooLarge, match="unpack to at most 64 MB"):
        checked({"pack.zip": file.getvalue()})
    assert "damaged" in faults_of({"pack.zip": file.getvalue()[:100]})[0]


def test_a_check_that_runs_on_is_stopped(monkeypatch):
    def for_ever(*_given):
        while True:
            pass

    monkeypatch.setattr(importing, "LONGEST_CHECK", 0.05)
    monkeypatch.setattr(importing, "draft_of", for_ever)
    with pytest.raises(TooLarge, match="took more than"):
        checked(PURSE)


def test_an_upload_whose_card_breaks_the_opening_is_refused_with_that_cards_name():
    loop = "change: {heroes: [{id: ranger, triggers: [{at: round-start, then: [gold: 1]}]}]}"
    games = {"runebound": type(definitions()["runebound"])}
    with pytest.MonkeyPatch.context() as patch, pytest.raises(BadPack, match="keeps setting itself off") as bad:
        patch.setattr("app.kernel.effects.STEPS_PER_CARD", 0)
        importing.uploaded([("cards.yaml", loop.encode())], games, icon_names(), "runebound")
    assert bad.value.faults[0].entry


def test_pictures_are_found_shrunk_and_survive_a_download():
    zipped = starter.zipped(
        {"My pack/cards.yaml": (PURSE + "    picture: Art\\purse.png").encode(), "My pack/art/Purse.PNG": png()}
        | {"__MACOSX/My pack/._cards.yaml": b"\0\5"}
    )
    found = checked({"pack.zip": zipped})
    (picture,) = found.pictures
    assert (found.layer.data["market"][0]["picture"], picture.width) == (picture.digest, 800)
    again = checked(starter.layer_files(found.layer, found.pictures))
    assert (again.layer.name, again.layer.data["market"][0]["name"], len(again.pictures)) == (
        "mine",
        "Żółta sakiewka",
        1,
    )


def test_translations_come_from_yaml_and_from_catalogues():
    files = {"a.yaml": PURSE + "translations: {pl: {One: Raz}}", "translations/ru.po": 'msgid "One"\nmsgstr "Раз"'}
    assert checked(files).layer.data["translations"] == {"pl": {"One": "Raz"}, "ru": {"One": "Раз"}}


def test_a_polish_spreadsheet_reads_like_a_clean_one():
    clean = "name,points,range,strength,reliable\nŻelazny łuk,2,7.5,4,yes\n"
    messy = "Moja broń;;\r\n\r\n NAZWA ;Punkty;Zasięg;Siła;Reliable;Notes\r\n"
    messy += 'Żelazny łuk ;2;7,5";4;tak;x\r\n;;\r\nRazem;2\r\n'
    read = checked({"weapons.csv": clean}).layer
    assert checked({"Zeszyt1.csv": messy.encode("cp1250")}, "afterglow").layer.data == read.data
    assert read.data["weapons"][0] | {"id": ""} == {
        "id": "", "name": "Żelazny łuk", "points": 2, "range": 7.5, "strength": 4, "reliable": True
    }  # fmt: skip


def test_a_row_names_gear_by_its_name_and_a_built_in_row_changes_only_its_cells():
    content = content_with(
        {
            "units.csv": 'Name,Faction,Role,Points,Weapons\nПлотник,Lantern Wardens,Trooper,9,"Гвоздомёт, long rifle"',
            "weapons.xlsx": write_xlsx([["Name", "Points"], ["Гвоздомёт", 2], ["Long Rifle", 1]]),
        }
    )
    unit = content.faction["wardens"].types[-1]
    assert [content.weapon[id].name for id in unit.weapons] == ["Гвоздомёт", "Long Rifle"]
    assert (content.weapon["long-rifle"].points, content.weapon["long-rifle"].range) == (1, 30)


def test_a_spreadsheets_faults_name_the_row_and_the_column():
    sheet = (
        "Name,Colour,Family,Life,Targets,Damage,Glod\nImp,gren,horror,2,9 9 9,1 1 1,\nOgre,green,horror,99,9/9/9,1 1,"
    )
    assert faults_of({"challenges.csv": sheet}) == [
        "challenges.csv, row 1, column “Glod”: No field has this name. Did you mean “gold”?",
        "challenges.csv, row 2, column “Colour”: “gren” is not known. Did you mean “green”?",
        "challenges.csv, row 3, column “Life”, in “ogre”: “life” cannot be “99”. The most is 30.",
        "challenges.csv, row 3, column “Damage”, in “ogre”: “damage” has too few values. "
        "Compare it with a built-in entry.",
    ]


@pytest.mark.parametrize("game", FOLDERS)
def test_each_built_in_list_reads_back_as_it_was(game):
    definition = definitions()[game]
    built_in = definition.built_in_pack.data
    lists = [section for section in definition.sections if section.flat and section.id in built_in]
    layer = checked({f"{each.id}.csv": write_csv(written_out(each, built_in[each.id])) for each in lists}, game).layer
    assert definition.laid_over(built_in, layer.data) == built_in
    assert [len(layer.data["change"][each.id]) for each in lists] == [len(built_in[each.id]) for each in lists]


def test_a_whole_number_may_be_written_with_a_point():
    def read(hands):
        sheet = f"Name,Deck,Price,Weapon bonus,Weapon hands\nBoat Hook,common,2.0,3.0,{hands}\n"
        return checked({"possessions.csv": sheet.encode()}, "arkham").layer.data

    assert read("2.0") == read("2")


def test_by_hand_becomes_the_cards_use():
    content = content_with(PURSE + "    by_hand: Swap two gems.")
    assert "apply by hand: “Swap two gems.”" in ENGLISH.say(content.ware["purse"].rules_text(content)[0])


def test_a_pack_and_its_faults_come_back_from_the_worker_process():
    def uploaded(text):
        games = {"runebound": type(definitions()["runebound"])}
        return asyncio.run(worker.run(importing.uploaded, [("a.yaml", text.encode())], games, icon_names(), ""))

    with closing(Worker()) as worker:
        assert uploaded(PURSE)[0].data == yaml.safe_load(PURSE)
        with pytest.raises(BadPack, match="line 4, in “purse”"):
            uploaded(PURSE.replace("gear", "gaer"))
