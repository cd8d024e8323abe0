"""Coming and going, and what one tap or a reload must not lose."""

import pytest
from browser.app import kept
from browser.checks import PHONE, check_access
from browser.table import amount, end_shoe, from_menu, go_fast, other_tab, sit, watch_until
from playwright.sync_api import expect

import baccarat


@pytest.mark.both_ways
def test_escape_leaves_the_welcome_alive(visit):
    page = visit()
    expect(page.locator("#lobby")).to_be_visible()
    for _ in range(3):
        page.keyboard.press("Escape")
    sit(page)


@pytest.mark.both_ways
def test_choices_changed_after_a_refused_name_are_honoured(visit):
    page = visit()
    page.fill("#lobby-name", "\u3164")
    page.click("#lobby-sit")
    expect(page.locator("#lobby-error")).to_contain_text("Nobody could see that name")
    page.click("#lobby-friends summary")
    for field, typed in (("table", "Friday"), ("minimum", "600"), ("maximum", "500")):
        page.fill(f"[name={field}]", typed)
    page.click("#lobby-sit")
    expect(page.locator("#lobby-error")).to_contain_text("above the maximum")
    page.fill("[name=minimum]", "25")
    page.fill("[name=buy_in]", "2,000")
    sit(page, "علی\u200cرضا", "ez", "big")  # noqa: RUF001
    expect(page.locator(".sign")).to_contain_text("Friday Limits 25.00–500.00")
    expect(page.locator("#balance")).to_have_text("2,000.00")
    expect(page.locator("[data-bet=dragon-7]")).to_be_visible()
    expect(from_menu(page, "Seats and bets")).to_contain_text("13 seats are free")
    assert [len(kept(page)[name]) for name in kept(page) if name.endswith("tables")] == [1]


def test_amounts_are_typed_with_an_input_method(visit):
    page = visit()
    page.click("#lobby-friends summary")
    page.fill("[name=minimum]", "２。５")  # noqa: RUF001
    page.focus("[name=buy_in]")
    typed, browser = "３，０００", page.context.new_cdp_session(page)  # noqa: RUF001
    page.evaluate("addEventListener('submit', () => { window.submitted = true })")
    browser.send("Input.imeSetComposition", {"text": typed, "selectionStart": 5, "selectionEnd": 5})
    page.keyboard.press("Enter")
    assert not page.evaluate("window.submitted")
    browser.send("Input.insertText", {"text": typed})
    page.keyboard.press("Enter")
    expect(page.locator("#balance")).to_have_text("3,000.00")
    expect(page.locator("#sign-limits")).to_contain_text("Limits 2.50–")


def test_other_tables_are_told_apart_and_none_with_money_is_dropped(visit):
    page, tokens = visit(size=PHONE, reduced_motion="reduce"), []
    for _ in range(8):
        page.goto("/?new")
        tokens.append(sit(page))
    page.get_by_role("button", name="Menu").click()
    links = page.locator("dialog[open] .table-links a")
    expect(links.locator("bdi")).to_have_text([f"Table {n}" for n in range(7, 0, -1)])
    expect(links.last).to_contain_text("Balance 1,000.00")
    expect(links.last).to_have_attribute("href", f"/t/{tokens[0]}")


def test_everyone_sees_who_sits_out(visit, server):
    token = server.open_table(clock=1)
    host, friend = visit(f"/t/{token}"), visit(f"/t/{token}", PHONE)
    sit(host, "Mei")
    sit(friend, "Jonas")
    go_fast(host)
    host.click("#deal")
    expect(host.locator(".seat:not(.mine)")).to_contain_text("Sitting out")
    host.click("[data-bet=tie]")
    expect(host.locator("#deal")).to_have_text("Deal")
    expect(friend.locator("#news")).to_contain_text("You are sitting out.")
    friend.get_by_role("button", name="I'm back").dblclick()
    expect(host.locator("#deal")).to_have_text("Ready")
    from_menu(host, "Sit out")
    expect(friend.locator(".seat.out")).to_contain_text("Mei")
    expect(host.locator("#total-bet")).to_have_text("0.00")
    assert server.stored_state(token)["coups_dealt"] == 1


def test_a_player_whose_seat_went_finds_the_balance_waiting(visit, server):
    token = server.open_table(seat_held=1, buy_in="777")
    page = visit(f"/t/{token}", PHONE)
    sit(page, "Mei")
    others, newcomer = [server.sit(token) for _ in range(6)], server.visit(token)
    from_menu(page, "Sit out")
    newcomer.until(lambda message: "sit" in message.get("legal", ()))
    newcomer.do("sit")
    expect(page.locator("#news")).to_contain_text("a newcomer has your seat")
    expect(page.locator("#deal")).to_have_text("No free seat")
    page.reload()
    expect(page.locator("#lobby-intro")).to_contain_text("your 777.00 is waiting")
    page.keyboard.press("Escape")
    others[0].do("leave")
    page.get_by_role("button", name="Sit back down").click()
    expect(page.locator(".seat.mine")).to_contain_text("Mei")


def test_leaving_in_mid_squeeze_is_confirmed_and_ends_with_the_figures(visit, server):
    page = visit(size=PHONE)
    token = sit(page, rules="standard", style="big")
    go_fast(page)
    me = other_tab(server, page, token)
    watch_until(server, token, me, lambda coup: coup.winner == "banker", after=1)
    me.do("bets", bets={"banker": "100"})
    me.do("ready")
    expect(page.locator("#turn")).to_be_visible()
    dialog = from_menu(page, "Leave the table")
    expect(dialog).to_contain_text("your balance of 1,000.00")
    expect(dialog).to_contain_text("Your bets on this coup still count")
    check_access(page)
    dialog.get_by_role("button", name="Stay").click()
    assert me.catch_up().state["phase"] == "squeezing"
    from_menu(page, "Leave the table").get_by_role("button", name="for good").dblclick()
    for _ in range(2):
        expect(dialog).to_contain_text("You have left the table")
        expect(dialog.locator("dd")).to_have_text(
            ["1,000.00", "1,095.00", "+95.00", "\u22121.06", "100.00", "5.00"]
        )
        page.reload()
    page.goto("/")
    expect(page.locator("#lobby-tables")).to_contain_text("No seat")


@pytest.mark.parametrize(
    ("markers", "paid", "why"),
    [(True, "100.00", "You owe 5.00 commission"), (False, "95.00", "after 5.00 commission")],
)
def test_a_reload_in_mid_deal_shows_the_win_as_one_figure(visit, server, markers, paid, why):
    token = server.open_table(rules="standard", markers=markers)
    page = visit(f"/t/{token}")
    sit(page)
    me = other_tab(server, page, token)
    watch_until(server, token, me, lambda coup: coup.winner == "banker")
    me.do("bets", bets={"banker": "100"})
    me.do("ready")
    page.reload()
    expect(page.locator("#verdict")).to_contain_text(f"You win {paid}.")
    expect(page.locator("[data-bet=banker] .paid")).to_have_text(f"+{paid}")
    expect(page.locator("#news")).to_contain_text(why)
    assert amount(page.inner_text("#balance")) == 1000 + amount(paid)


def test_a_dialog_shows_the_clock_and_makes_way_for_your_cards(visit, server):
    token = server.open_table(style="big")
    page, friend = visit(f"/t/{token}", PHONE), server.sit(token, "Jonas")
    sit(page)
    go_fast(page)
    page.click("[data-bet=player]")
    page.click("#deal")
    expect(page.locator("#news")).to_have_text("Waiting for Jonas.")
    page.click("#all-roads")
    expect(page.locator("dialog[open] .dialog-top")).to_contain_text("Deal in ")
    friend.do("ready")
    expect(page.locator("#turn")).to_be_focused()
    expect(page.locator("#verdict")).to_contain_text("Player 5.00")


def test_a_second_tap_presses_nothing_that_has_come_up_under_it(visit, server):
    token = server.open_table(rules="standard")
    page = visit(f"/t/{token}", PHONE)
    sit(page)
    spot = page.locator("[data-bet=tie]").bounding_box()
    from_menu(page, "Seats and bets").evaluate(
        """(dialog, { x, y }) => {
        const close = dialog.querySelector("button");
        close.style.cssText = `position: fixed; left: ${x}px; top: ${y}px`;
    }""",
        spot,
    )
    page.get_by_role("button", name="Close").dblclick()
    page.keyboard.press("b")
    expect(page.locator("#spoken")).to_contain_text("on Banker")
    expect(page.locator("#total-bet")).to_have_text("5.00")


def test_cards_leave_the_shoe_and_chips_are_swept_and_paid(visit, server):
    token = server.open_table(rules="standard")
    page = visit(f"/t/{token}")
    sit(page)
    me = other_tab(server, page, token)
    watch_until(server, token, me, lambda coup: coup.winner == "player", after=1)
    page.reload()
    page.evaluate(
        """() => {
        window.started = [];
        addEventListener("animationstart", ({ animationName, target }) => {
            const [animation] = target.getAnimations();
            const now = animation.currentTime;
            animation.currentTime = 0;
            const [at, shoe] = [target, document.querySelector("#shoe")].map(
                (each) => each.getBoundingClientRect());
            animation.currentTime = now;
            const gap = Math.hypot(at.x + at.width / 2 - shoe.x, at.y - shoe.y);
            started.push([animationName, target.closest(".spot")?.dataset.bet ?? gap < 90]);
        });
    }"""
    )
    page.click("[data-bet=player]")
    page.click("[data-bet=banker]")
    page.click("#deal")
    expect(page.locator("[data-bet=player] .paid")).to_have_text("+5.00")
    expect(page.locator(".payout")).to_be_hidden()
    started = page.evaluate("started")
    assert {at_the_shoe for name, at_the_shoe in started if name == "deal"} == {True}
    chips = {(name, bet) for name, bet in started if name in ("sweep", "pay")}
    assert chips == {("sweep", "banker"), ("pay", "player")}


def test_the_end_of_a_shoe_stays_through_a_friends_cut_and_a_reload(visit, server):
    token = server.open_table(rules="standard", decks=1)
    page = visit(f"/t/{token}", PHONE)
    sit(page, "Mei")
    go_fast(page)
    me, friend = other_tab(server, page, token), server.sit(token, "Jonas")
    while not friend.events("shoe-closed"):
        for player, side in ((me, "player"), (friend, "banker")):
            player.do("bets", bets={side: "10"})
            player.do("ready")
    friend.do("cut")
    winners = [event["coup"]["winner"] for event in friend.events("coup")]
    up, down = (winners.count(side) for side in ("player", "banker"))
    for _ in range(2):
        expect(page.locator("#shoe-facts")).to_have_text(f"Shoe 1 · Coup {len(winners)}")
        expect(page.locator("#verdict")).to_contain_text("You ")
        for name, net in (("Mei", 10 * (up - down)), ("Jonas", 9.5 * down - 10 * up)):
            row = page.locator("#shoe-end li", has_text=name)
            assert amount(row.locator("b").inner_text()) == net
        page.reload()
    page.get_by_role("button", name="Next shoe").dblclick()
    expect(page.locator("#verdict")).to_have_text("Place your bets")
    expect(page.locator("#deal")).to_be_enabled()
    assert not friend.catch_up().state["seats"][0]["ready"]


def test_an_old_shoe_opens_with_its_bets_its_chart_and_the_score_card(visit, server):
    page = visit(size=PHONE)
    token = sit(page, rules="ez")
    me = other_tab(server, page, token)
    for _ in range(12):
        me.do("bets", bets={"banker": "10", "tie": "2"})
        me.do("ready")
    end_shoe(page)
    me.until(lambda _: me.events("shoe-closed"))
    me.do("bets", bets={"player": "300"})
    me.do("ready")
    page.reload()
    dialog = from_menu(page, "History")
    expect(dialog).to_contain_text("You bet on 1 coup of shoe 2.")
    dialog.get_by_role("button", name="Earlier").click()
    expect(dialog).to_contain_text("You bet on 12 coups of shoe 1.")
    nets = list(map(amount, dialog.locator(".coups .figure b").all_inner_texts()))
    assert (len(nets), sum(nets)) == (12, amount(dialog.locator("dd").first.inner_text()))
    expected = 1000 - 12 * (10 * 0.010183 + 2 * 0.143596)  # the published edges
    expect(dialog.locator(".chart")).to_have_accessible_name(
        f"Your balance ended at {1000 + sum(nets):,}. "
        f"On average, the same bets would have left you {expected:.2f}."
    )
    expect(dialog.locator(".bead_plate .mark")).to_have_count(12)
    check_access(page)
    for _ in range(2):
        dialog.get_by_role("button", name="Open in the score card").click()
        expect(page.locator("#card-title")).to_contain_text("Shoe 1")
        expect(page.locator("#board .bead_plate .mark")).to_have_count(12)
        page.goto(f"/t/{token}")
        from_menu(page, "History").get_by_role("button", name="Earlier").click()
        expect(dialog).to_contain_text("shoe 1.")
    assert (
        sum(key.startswith("baccarat.card.") for key in page.evaluate("Object.keys(localStorage)"))
        == 1
    )


def test_a_shoe_may_be_ended_only_once_friends_are_long_away(visit, server):
    token = server.open_table(seat_held=2)
    page = visit(f"/t/{token}")
    sit(page)
    friend = server.sit(token, "Jonas")
    friend.do("cut", at=100)
    expect(page.locator("#verdict")).to_have_text("Place your bets")
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("button", name="Leave the table")).to_be_visible()
    expect(page.get_by_role("button", name="End this shoe")).to_have_count(0)
    friend.socket.close()
    page.get_by_role("button", name="End this shoe").click()
    page.get_by_role("button", name="End it now").dblclick()
    expect(page.locator("#verdict")).to_have_text("Shoe 2 is shuffled")


def test_the_roads_mark_a_lucky_6_and_offer_squares(visit, server):
    token = server.open_table(rules="no-commission")
    page, friend = visit(f"/t/{token}"), server.sit(token)
    page.click("#lobby-cancel")
    watch_until(server, token, friend, lambda c: (c.winner, c.banker.total) == ("banker", 6), 30)
    friend.do("ready")
    coups = server.visit(token).table["history"]
    marked = [("banker", 6), ("player", 7)]  # Lucky 6 and Lucky 7
    wins = [(c["winner"], c.get(c["winner"], {}).get("total")) for c in coups]
    totals = [str(win[1]) for win in wins if win in marked]
    for _ in range(2):
        expect(page.locator("#board .bead_plate .mark")).to_have_count(len(coups))
        gold = page.locator("#board .big_road .bonus ~ text:nth-of-type(1)")
        expect(gold).to_have_text(totals)
        expect(page.locator("#board .bead_plate .bonus")).to_have_count(len(totals))
        page.reload()
    page.click("#lobby-cancel")
    expect(page.locator("#board .tally")).to_contain_text("Lucky 6")
    roads = baccarat.build_roads("".join(winner[0] for winner, _ in wins))
    blue = sum(cell.color == "blue" for cell in roads.big_eye_boy)
    squares = page.locator("#board .big_eye_boy rect:visible")
    expect(squares).to_have_count(0)
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Colour-blind roads").check()
    expect(squares).to_have_count(blue)
