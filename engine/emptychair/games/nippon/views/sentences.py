"""A sentence for each kind of message. `wording.py` has the styles and figures that the blanks use."""

from collections.abc import Callable

from emptychair.core.wording import Blanks
from emptychair.games.nippon.box.components import TRACKS
from emptychair.games.nippon.state.position import Position
from emptychair.games.nippon.views.names import progress_name

Sentence = str | Callable[[Blanks[Position]], str]


def _may_also_act(blanks: Blanks[Position]) -> str:
    if blanks.get("has_goal"):
        return blanks.fill("If that space is above {actions:any_icon}, it also acts.")
    if blanks.get("border"):
        return blanks.fill(
            "If that space is above {actions:any_icon} and you have a Solo Goal on {border}, it also acts."
        )
    return blanks.fill(
        "If that space is above {actions:any_icon} and you have a Solo Goal on the colour of its border, "
        "it also acts."
    )


def _by_count(name: str, one: str, many: str) -> Sentence:
    """Pick between two sentences by the length of a list."""
    return lambda blanks: blanks.fill(many if len(blanks.get(name)) > 1 else one)


def _span(blanks: Blanks[Position]) -> str:
    least, most = blanks.get("least"), blanks.get("most")
    span = f"{least}+" if most is None else least if most == least else f"{least}–{most}"
    return progress_name(blanks.get("goal"), span).capitalize()


def _ask_standing(blanks: Blanks[Position]) -> str:
    if blanks.get("goal") in TRACKS:
        return blanks.fill("Which space of the {goal:goal} track is {player} on?")
    if blanks.get("goal") == "influence":
        return blanks.fill("How many Influence tokens does {player} have in the Regions?")
    if blanks.get("goal") == "contracts":
        return blanks.fill("How many {goal:goal} has {player} fulfilled?")
    return blanks.fill("How many {goal:goal} has {player} built?")


SENTENCES: dict[str, Sentence] = {
    # Setup and the reshuffle
    "set_up": "Set up for {solo_seats} players, with Solo Goals and a shuffled pile of Action tokens.",
    "second_seat": "The Automa takes the second seat, and no module is used.",
    "mark_regions": "Mark the Regions with Workers, from the left: {colours:in_order}.",
    "four_at_random": "{regions:spelt} Workers, drawn at random from one set of {worker_colours:spelt}.",
    "line_up": "Line up its Priority: {priority:in_order}.",
    "second_set": "A second set of {worker_colours:spelt}, in a random order.",
    "starting_tokens": "Take one of {starting_pairs} pairs of Starting tokens. You play first.",
    "play_first": "You play first.",
    "ask_region_colours": "Which Workers mark the Regions, across the board?",
    "ask_priority": "What is the Automa's Priority?",
    "tap_leftmost": "Tap the leftmost.",
    "tap_next": "Tap the next one after {colours:in_order}.",
    "reshuffle": "Reshuffle the Action tokens, and line up a new Priority: {priority:in_order}.",
    "reshuffled": "The tokens are reshuffled, so line up a new Priority: {priority:in_order}.",
    "pile_empty": "The pile is empty. The turn that emptied it still used the old Priority.",
    # The token
    "ask_token": "What does the Action token show?",
    "icon": "{icon:icon}",
    "nothing_else": "It does nothing else.",
    "never_takes": "It never takes the {icon:icon} action: only Trains and Local Markets make it act.",
    "above_neither": "The Worker came from above neither Trains nor Local Markets.",
    "could_place_nothing": (
        "The Worker came from above {action:icon}, but it could place nothing, whatever the token's border."
    ),
    "ask_border": "Do you have a Solo Goal on the space with the colour of this token's border?",
    "above_but_no_goal": (
        "The Worker came from above {action:icon}, but you have no Solo Goal on the colour of the token's "
        "border."
    ),
    "takes_action": "It takes the {action:icon} action.",
    "above_and_goal": (
        "The Worker came from above {action:icon}, and you have a Solo Goal on the colour of the token's "
        "border."
    ),
    "no_goal": "You have no Solo Goal on the colour of the token's border.",
    "may_also_act": _may_also_act,
    "otherwise_over": "Otherwise its turn is over.",
    # The Worker
    "colour": "{colour}",
    "ask_earliest": "Which of these is furthest left in the Priority?",
    "token_shows": "The token shows {icon:icon}.",
    "worker_came_from": "The Worker came from {hiring_at:hiring}.",
    "return_by_hand": "Return a Worker from {hiring_at:hiring} to the bag. {which}",
    "furthest_left": "Take the colour furthest left in the Priority.",
    "colour_order": "Colour order: {order:in_order}.",
    "priority_picks": (
        "The Priority picks the colour, left to right. An empty space gives no Worker, and the turn goes on."
    ),
    "no_worker": "Remove no Worker.",
    "none_left": "There is none left on {hiring_at:hiring}.",
    "all_spaces_empty": "Every Hiring space is empty.",
    "return_worker": "Return a {worker} Worker from {hiring_at:hiring} to the bag.",
    "only_colour": "Only {worker} is there.",
    "colour_furthest_left": "Of the colours there, {worker} is furthest left in the Priority.",
    "further_right_than": "it is further right in the Priority than {worker}.",
    "ask_worker": "Of the Workers on {hiring_at:hiring}, which colour is furthest left in the Priority?",
    "space_is_empty": "The space is empty",
    "ask_arrow": "Which way does the token's arrow point?",
    "arrow_left": "← Left",
    "arrow_right": "Right →",
    "return_from_fullest": "Return a Worker from the fullest space (the {end}, if tied) to the bag. {which}",
    "arrow_and_priority": (
        "The token shows Workers. Its arrow breaks a tie, and the Priority picks the colour."
    ),
    "ask_fullest": "Which Hiring space has the most Workers? If tied, take the {end}.",
    "ask_fullest_by_arrow": (
        "Which Hiring space has the most Workers? If tied, take the one that the arrow picks."
    ),
    "all_empty": "All are empty",
    "hiring_option": "{hiring_at:number}: {hiring_at:actions}",
    "hiring_space": "space {hiring_at:number}",
    "takes_from": "It takes from space {hiring_at:number}.",
    "spaces_tie": "Spaces {tied} tie with {most:Worker} each, and this arrow picks the {end}.",
    "fullest": "A Workers token picks the fullest space, and this one has {most:Worker}.",
    "fewer_workers": "it has {workers:Worker}, against {most}.",
    "arrow_picks_other": "it is just as full, but the arrow picks the {end} tied space.",
    # The Region
    "region": "{region_at:region}",
    "overfull": "A market of {region_at:region} holds more than {market_limit} tokens.",
    "taken_as_it_is": "The rules do not allow that. We take it as it is.",
    "ask_colour": "Which colour marks Region {number}?",
    "ask_lead": (
        "Who leads in {region_at:region}? Add up the tokens, and {train_influence} for each Train; your "
        "Trains count only if you have a token there."
    ),
    "i_lead": "I lead or tie",
    "it_leads": "The Automa leads",
    "standing": "it has {its} Influence there to your {yours}",
    "no_standing": "it has no Influence there",
    "said_it_leads": "you said that it leads there",
    "said_it_does_not_lead": "you said that it does not lead there",
    "already_leads": "the Automa already leads: {standing}.",
    "comes_after": "it comes after {colour} in the Priority.",
    "places_nothing": "It places nothing.",
    "no_region_open": "It can act in no Region.",
    "no_region_in_play": "No Region is in play.",
    "acts_in": "It acts in {acts_at:region}.",
    "only_region": "This is the only Region where it can act.",
    "leads_everywhere": (
        "It leads in every Region where it can act, so it takes the first of them in the Priority."
    ),
    "first_without_lead": (
        "This is the first Region in the Priority where it can act and does not lead. {standing:capital}."
    ),
    # Trains
    "ask_train_left": "Does the Automa have a Train left?",
    "ask_starting_trains": (
        "How many Trains does the Automa start with? We will remember it for later games."
    ),
    "no_trains": "It has no Trains left.",
    "train_spaces_taken": "all {train_spaces} of its Train spaces are taken.",
    "ask_train_space": "Does {region_at:region} have an empty Train space?",
    "i_lead_with_room": "I lead or tie, and a Train space is empty",
    "it_leads_with_room": "The Automa leads, and a Train space is empty",
    "no_train_space": "No Train space is empty",
    "put_train": "Put an Automa Train on the topmost empty Train space of {region_at:region}.",
    "train_adds": "The Train adds {train_influence} to its Influence there.",
    # Local Markets: the token
    "ask_lowest": "What is the lowest token in the Automa's {row:row} row?",
    "row_is_empty": "The row is empty",
    "ask_starting_row": (
        "Read us the Automa's {row:row} row, one token at a time. We will remember it for later games."
    ),
    "ask_more_of_row": "Its {row:row} row so far: {tokens:in_order}. Any more tokens?",
    "no_more": "No more",
    "no_space_for_any_row": "Whatever is in its rows, no Region has a space that it could use.",
    "lowest_token": "Its lowest token is a {token}, for {goods:any_good}.",
    "row_of_period": "In Period {period:period} it uses its {row:row} row.",
    "moves_up": _by_count(
        "empty",
        "Its {empty:rows} row is empty, so it moves up to the {row:row} row and its Goods.",
        "Its {empty:rows} rows are empty, so it moves up to the {row:row} row and its Goods.",
    ),
    "rows_empty": _by_count(
        "empty",
        "Its {empty:rows} row is empty, and it never goes back to an earlier one.",
        "Its {empty:rows} rows are empty, and it never goes back to an earlier one.",
    ),
    # Local Markets: the space
    "space": "{space_at:space}",
    "said_no_space": "you said that no space there is open to it.",
    "no_such_space": "it has no {goods:any_good} space.",
    "no_space_open": "no {goods:any_good} space there is open to it: {reasons:clauses}.",
    # These are clauses, since several can make up one reason.
    "wrong_good": "this row's tokens go only on {goods:any_good}",
    "its_own_token": "its own token is there",
    "does_not_beat": "a {value} does not beat your {yours}",
    "full_and_too_low": (
        "that market holds {market_limit} tokens, and a {value} does not beat the lowest, a {lowest}"
    ),
    "full_and_its_own": (
        "that market holds {market_limit} tokens, and the one that would have to leave is the Automa's own"
    ),
    "barred": "{reason}.",
    "yours_is_lower": "your {yours} there is lower than your {best}.",
    "replacing_first": "it is empty, and replacing a token of yours comes first.",
    "printed_no_higher": "its printed value cannot be higher.",
    "printed_less": "its printed value is {printed}, against {best}.",
    "further_right": "it is no better, and is further right.",
    "ask_leftmost": "Which of these is furthest left in {region_at:region}?",
    "put_token": "Put the Automa's {token} on {put_at:space} of {region_at:region}.",
    "highest_replaced": "Your {yours} is the highest token of yours that it can replace.",
    "highest_printed": (
        "It can replace no token of yours, so it covers the highest printed value open to it."
    ),
    "leftmost_breaks_tie": "The leftmost space breaks the tie.",
    "take_off": "Take your {yours} off that space.",
    "push_off": "Take your {yours} off {removed_at:space}.",
    "third_pushes_out": "A market holds {market_limit} tokens, so a third pushes out the lowest.",
    "leftmost_goes": "Of your two equal tokens, the leftmost goes.",
    "ask_usable": (
        "Can its {value} go on a {goods:any_good} space in {region_at:region}? It needs a lower token of "
        "yours, or an empty space; in a market with {market_limit} tokens, it must beat the lowest, and "
        "that must be yours."
    ),
    "find_space": (
        "Put the Automa's {token} on {goods:any_good} in {region_at:region}: in place of your highest token"
        " below {token}, or else on the empty space with the highest printed value. Leftmost wins a tie."
    ),
    "find_empty_space": (
        "Put the Automa's {token} on {goods:any_good} in {region_at:region}: on the empty space with the "
        "highest printed value. Leftmost wins a tie."
    ),
    "you_find_it": "You chose to find the space yourself.",
    "pass_full_market": "Pass over a market that already holds {market_limit} tokens.",
    "mind_full_market": (
        "In a market with {market_limit} tokens, an empty space counts only if the lowest token is yours "
        "and below {token}. If it takes such a space, take that token off."
    ),
    "third_must_push": "A market holds {market_limit} tokens, so a third has to push out the lowest.",
    # Copying a Region
    "good": "{good}",
    "nothing": "Nothing",
    "ask_good": "Which Good is beside {space_at:space} of {region_at:region}?",
    "ask_printed": "What is printed on {space_at:space} of {region_at:region}?",
    "ask_all_printed": (
        "And what is printed on all the spaces in the {market_at:side} market of {region_at:region}? You "
        "can correct one later."
    ),
    "printed_line": "{line:printed}",
    "ask_tile": "Which Demand tile is on the {market_at:side} market of {region_at:region}, turned any way?",
    "demand_tile": "{goods:tile}",
    "other_tile": "None of these",
    "skip_copying": "I will find the space",
    "ask_nth_good": (
        "Which Good is beside space {number} in the {market_at:side} market of {region_at:region}, from the"
        " left?"
    ),
    "ask_check": (
        "Are these the Goods and tokens in {region_at:region}? The left market is on top. Tap what differs."
    ),
    "ask_check_unordered": (
        "Are these the Goods and tokens in {region_at:region}? The left market is on top, its Goods in any "
        "order. Tap what differs."
    ),
    "influence_shown": "Influence: you {yours}, the Automa {its}.",
    "piece_missing": "You said that you lead or tie: is a piece missing?",
    "placed_here": "The Automa has placed here: {tokens:in_order}.",
    "shows_too_many": "A market shows more than the {market_limit} tokens that it may hold.",
    "change_space": "Change {space_at:its_side} market: {space_at:contents}",
    "my_trains": "My Trains here: {trains}",
    "it_matches": "Yes, it matches",
    "ask_your_trains": "How many Trains do you have in {region_at:region}?",
    "ask_what_is_on": "What is on {space_at:space}: your token (round) or the Automa's?",
    "my_token": "My {you}",
    "its_token": "Its {automa}",
    "no_token": "No token",
    "wrong_face": "Wrong Good or value",
    "ask_its_good": "Which Good is beside it?",
    "ask_its_value": "What is printed on it?",
    "up_to_date": "{region_at:region} is up to date.",
    # Influence Scoring
    "ask_placing": (
        "Where do you come in {region_at:region}, against the Automa and the Overseas Companies (the "
        "uncovered printed values)?"
    ),
    "place": "{ahead:place}",
    "tied_place": "tied for {ahead:place}",
    "three_way_tie": "three-way tie",
    "placing_option": "{placing} (+{points})",
    "i_am_absent": "I have no token there",
    "count_for_me": "Count it for me",
    "counted": "You have {yours}, the Automa {its} and the Overseas Companies {overseas}.",
    "counted_at_least": "You have {yours}, the Automa {its} and the Overseas Companies at least {overseas}.",
    "as_you_counted": "As you counted it.",
    "tied_share": "Tied parties share {prizes:sum}, rounded down.",
    "no_points": "{region_at:region_title}: no points.",
    "no_influence": "You have no Influence there.",
    "trains_need_token": "You have no Influence there: your Trains count only with a token.",
    "region_points": "{region_at:region_title}: {placing}, {points} points.",
    "score_period": "Score {total:point} for Period {period:period}.",
    "sum_of_regions": "{by_region:sum}. The Automa keeps no score.",
    # The end of the game
    "ask_goals": "Have you achieved every Solo Goal?",
    "lose": "You lose.",
    "missed": "You missed {goals}, so your score does not matter.",
    "missed_one": "You missed a Solo Goal, so your score does not matter.",
    "win": "You win.",
    "win_then_score": "You win. Make the Final Consolidation, then score.",
    "every_goal": "You achieved every Solo Goal.",
    "ask_points": "What is your score after the Final Consolidation?",
    "ask_leftovers": "How many Coal, Iron, Silk and Goods are left, in all?",
    "ask_money": "How much money do you have left?",
    "ask_reached": "How far did you get with {goal:goal}?",
    "under": "Under {least}",
    "span": _span,
    "objective_points": "{goal:goal}: {points:point}.",
    "with_favor": "{span}, with a level {level} Favor token.",
    "leftover_points": "Leftovers: {points:point}.",
    "leftover_sum": "{for_goods} for {leftovers} Resources and Goods, and {for_money} for {money} money.",
    "final_score": "Your final score is {score}.",
    "final_sum": "{before} before Final Scoring, {favors} from objectives and {spare} from leftovers.",
    "ask_score": "What is your score after Final Scoring?",
    "title": "Your title is {title}.",
    "scored": "You scored {score}.",
    "scored_short": "You scored {score}, {short} short of {next}.",
    # The modules
    "ask_players": "How many people are playing?",
    "no_modules": "Leave both modules in the box.",
    "not_in_solo": "Neither is used in the solo game.",
    "ask_module": "Which module will you use? A game takes one, never both.",
    "module": "{module:module}",
    "stays_in_box": "{module:module} stay in the box.",
    "same_job": "The two modules do the same job.",
    "add_factories": "Add the level {factory_level} Factories for {factories:goods} to those on offer.",
    "factories_drawn": "{players} players use {count} of the {late_factories:spelt}, drawn at random.",
    "turn_over": "Turn over {goods:goods}.",
    "turn_none": "Leave them all as they lie.",
    "coin_toss": "Each tile's side is a toss of a coin.",
    "goals_board": "Put the Common Goals board left of the main board, with no numbers showing.",
    "goals_drawn": (
        "With {players} players each Period gets {each} of the {common_goals:spelt} goals, drawn at random."
    ),
    "period_goals": "Period {period:period}: {goals:goals}.",
    "no_common_goals": "There are no Common Goals to lead.",
    "uses_factories": "This game uses Late-Game Factories, and a game never uses both modules.",
    "ask_common_goal": "Which is Common Goal {number} of Period {period:period}?",
    "goal": "{goal:goal}",
    "ask_standing": _ask_standing,
    "leads": "{goal:goal}: {leaders} leads.",
    "share_lead": "{goal:goal}: {leaders} share the lead.",
    "best_is": "The best is {most:progress}.",
    "behind": "{amount:progress}, against {most:progress}.",
    "reward_steps": (
        "Each leader picks one reward for each goal: {steps_reward} steps on the R&D, Mining or Finance "
        "track."
    ),
    "reward_choice": (
        "Each leader picks one reward for each goal: {iron_reward} Iron, {points_reward} points or "
        "{money_reward} money."
    ),
    "reward_points": (
        "Each leader takes that goal's own reward: {last_rewards:or} points for the top, middle or bottom "
        "goal."
    ),
    "rewards_follow": (
        "Rewards follow the Period's Influence Scoring. The amounts are unconfirmed, so go by your board."
    ),
}
