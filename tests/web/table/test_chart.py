from app.kernel import Quote, Track
from app.services.replay import Point
from app.web.rendering import renderer
from app.web.table.chart import LABEL_HEIGHT, chart_of


def chart(*moments):
    """Each moment is ten versions after the last."""
    points = [Point(10 * index, Quote(f"Round {index}"), tracks) for index, tracks in enumerate(moments)]
    return chart_of(points, renderer().plain)


def doom(value):
    return Track("doom", Quote("Doom"), value, most=8)


def score(seat, value):
    return Track(f"score:{seat}", Quote("Score"), value, seat=seat)


def test_a_track_is_drawn_against_its_limit():
    [plot] = chart((doom(0),), (doom(2),), (doom(4),)).plots
    assert (plot.top, plot.lines[0].points) == (8, "0,64 80,48 160,32")


def test_seats_share_a_plot_and_a_tie_keeps_both_labels_readable():
    drawn = chart((doom(0), score(0, 0), score(1, 0)), (doom(1), score(0, 3), score(1, 3)))
    assert [[line.seat for line in plot.lines] for plot in drawn.plots] == [[None], [0, 1]]
    assert [line.label_y for line in drawn.plots[1].lines] == [0, LABEL_HEIGHT]
    assert drawn.seats == [0, 1]


def test_a_track_may_start_late_stay_at_nothing_or_fall_below_it():
    drawn = chart((score(0, 0),), (score(0, 0), Track("debt", Quote("Debt"), -1)))
    assert [plot.lines[0].points for plot in drawn.plots] == ["0,64 160,64", "160,64"]


def test_a_game_without_tracks_or_moves_has_no_chart():
    assert chart((), ()) is None
    assert chart((doom(0),)) is None


def test_the_end_screen_has_the_chart_and_says_it_in_words(site):
    table = site.post("/api/v1/tables", json={"game": "runebound", "players": 2}).json()
    browser = site.another_browser()
    url = browser.get(table["seats"][0]["url"]).url.path
    assert "<polyline" not in browser.get(url).text.partition('id="ending"')[2]
    browser.post(f"{url}/concede", data={"seat": 0})
    ending = browser.get(url).text.partition('id="ending"')[2]
    assert "<polyline" in ending
    assert "From 0 to 0." in ending
    assert "Player 2" in ending.partition('class="plot-key')[2].partition("</ul>")[0]
