import pytest
from hypothesis import given, settings

from parlour.backgammon.rules import (
    BAR,
    OFF,
    START,
    Obstacle,
    Position,
    Roll,
    Rule,
    Step,
    after_step,
    legal_plays,
    obstacles,
    step_graph,
    why_not,
    why_stuck,
)
from tests.support.backgammon.positions import held, positions, rolls


def graph_of(mine, theirs, *dice):
    return step_graph(Position.of(mine, theirs), Roll(*dice))


def route(graph, origin, destination):
    return [step.die for step in graph.routes(graph.nodes[0])[origin][destination]]


def refusal(graph, origin, destination):
    assert destination not in graph.routes(graph.nodes[0]).get(origin, {})
    return why_not(graph, graph.nodes[0], origin, destination)


@settings(max_examples=60)
@given(positions(), rolls)
def test_every_path_ends_in_a_legal_play_and_every_legal_play_ends_a_path(position, roll):
    nodes = step_graph(position, roll).nodes
    assert (nodes[0].position, nodes[0].dice) == (position, roll.dice)
    assert all(node.complete for node in nodes if not node.steps)
    complete = {node.position.turned() for node in nodes if node.complete}
    assert complete == {play.result for play in legal_plays(position, roll)}
    for node in nodes:
        for step, number in node.steps.items():
            assert nodes[number].position == after_step(node.position, step)
            assert sorted((*nodes[number].dice, step.die)) == sorted(node.dice)


@given(positions(), rolls)
@pytest.mark.slow
def test_what_the_dice_point_to_has_a_route_or_an_obstacle_and_never_both(position, roll):
    graph = step_graph(position, roll)
    start = graph.nodes[0]
    for origin in (point for point in range(1, BAR + 1) if position.mine[point]):
        allowed = set(graph.routes(start).get(origin, ()))
        forbidden = set(obstacles(graph, start, origin))
        assert not allowed & forbidden
        assert {max(origin - die, OFF) for die in roll.dice} <= allowed | forbidden


def test_orders_that_reach_one_board_share_a_node():
    assert sum(node.complete for node in step_graph(START, Roll(3, 1)).nodes) == 16


def test_a_play_can_be_confirmed_while_another_step_is_possible():
    graph = graph_of({6: 1, 1: 1}, held(24), 6, 1)
    node = graph.nodes[graph.nodes[0].steps[Step(6, 6)]]
    assert node.complete
    assert list(node.steps) == [Step(1, 1)]


def test_a_route_takes_the_fewest_dice_then_no_hit_then_the_larger_die():
    assert route(graph_of({6: 1, 1: 1}, held(24), 6, 1), 6, OFF) == [6]
    assert route(graph_of({13: 1}, {BAR - 10: 1}, 3, 1), 13, 9) == [1, 3]
    assert route(graph_of({13: 1}, held(24), 1, 3), 13, 9) == [3, 1]


def test_bearing_off_spends_the_smaller_die_that_will_do():
    assert route(graph_of({3: 1, 2: 1}, held(24), 6, 4), 3, OFF) == [4]


def test_each_forbidden_step_names_its_rule():
    assert refusal(step_graph(START, Roll(3, 1)), 13, 12) == Obstacle(Rule.POINT_HELD, 12)
    assert refusal(step_graph(START, Roll(3, 1)), 13, 7) == Obstacle(Rule.NO_SUCH_DIE)
    assert refusal(step_graph(START, Roll(3, 1)), 9, 8) == Obstacle(Rule.NO_CHECKER, 9)
    assert refusal(graph_of({BAR: 1, 8: 1}, held(1), 3, 1), 8, 5) == Obstacle(Rule.ENTER_FIRST)
    assert refusal(graph_of({13: 1, 3: 1}, held(24), 3, 1), 3, OFF) == Obstacle(Rule.NOT_ALL_HOME)
    assert refusal(graph_of({24: 1}, held(13), 6, 5), 24, 19) == Obstacle(Rule.LARGER_DIE, 6)
    both = graph_of({24: 1, 7: 1}, held(18, 17), 6, 1)
    assert refusal(both, 7, 6) == Obstacle(Rule.BOTH_DICE)
    high = graph_of({4: 2, 2: 1}, held(24), 6, 5)
    assert refusal(high, 2, OFF) == Obstacle(Rule.HIGHER_CHECKER, 4)


def test_a_checker_that_cannot_move_at_all_says_why():
    graph = step_graph(START, Roll(5, 5))
    assert why_stuck(graph, graph.nodes[0], 24) == Obstacle(Rule.POINT_HELD, 19)
