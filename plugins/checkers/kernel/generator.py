"""The one move generator, which every variant steers with its `Rules`."""

from __future__ import annotations

import cython

from ai.memory import zeros
from ai.position import MAX_MOVES, MOVE_STACK, NO_MOVE, Move, Position
from plugins.checkers.kernel.bitboard import (
    BITS,
    DOWN_LEFT,
    DOWN_RIGHT,
    UP_LEFT,
    UP_RIGHT,
    Bits,
    bit,
    count,
    crowns,
    forward_left,
    forward_right,
    lowest,
    new_move,
    origin_of,
    step,
    taken_by,
    target_of,
)
from plugins.checkers.variants import Rules

LONGEST_ROUTE = BITS
# A capture's rank, from its lowest bit: which jumps take a king, the first jump highest; how many
# do; whether a king makes them; and how many jumps there are.
KINGS_SHIFT, BY_KING_SHIFT, HOPS_SHIFT = 32, 40, 41

DIRECTIONS = [UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT]  # two forward for each side in turn


class Generator(Position):
    """Pieces on a board, and the moves that they have."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.pieces = zeros(2)
        self.far_row = zeros(2)
        self.trail = zeros(LONGEST_ROUTE)  # the squares of the capture being followed
        self.kings = 0

        self.rules = rules
        self.board = rules.board
        self.far_row[0], self.far_row[1] = rules.far_rows
        self.men_capture_backward = rules.men_capture_backward
        self.kings_fly = rules.kings_fly
        self.capture_is_compulsory = rules.capture_is_compulsory
        self.takes_most = rules.takes_most
        self.crowns_in_passing = rules.crowns_in_passing
        self.men_capture_kings = rules.men_capture_kings
        self.king_captures_first = rules.king_captures_first
        self.takes_most_kings = rules.takes_most_kings
        self.takes_kings_early = rules.takes_kings_early
        self.breaks_ties = rules.breaks_ties
        self.jumps_are_plain = self.men_capture_kings and not (
            self.men_capture_backward
            or self.takes_most
            or self.breaks_ties
            or self.crowns_in_passing
        )

        self.first = self.end = 0  # the captures found so far, on the move stack
        self.room = 0
        self.best_rank = 0
        self.vacant = 0  # where the capturing piece may pass and land
        self.traced = NO_MOVE  # while set, this move's routes are kept and no move is listed
        self.traced_routes: list[tuple[str, ...]] = []

    def generate(self, start: cython.int) -> int:
        """Composed 10x10 positions can have over MAX_MOVES captures. A search sees that many."""
        return add_moves(self, start, MAX_MOVES)

    def generate_all(self, start: cython.int) -> int:
        """Every move, for callers that may use the rest of the stack."""
        return add_moves(self, start, MOVE_STACK - MAX_MOVES - start)

    def legal_codes(self) -> list[int]:
        return [self.moves[index] for index in range(self.generate_all(0))]

    def generate_tactical(self, start: cython.int) -> int:
        end: cython.int = add_captures(self, find_capturers(self), start, MAX_MOVES)
        if end > start and self.capture_is_compulsory:
            return end
        return add_man_steps(self, empty_squares(self) & self.far_row[self.side], end)

    def must_capture(self) -> bool:
        return self.capture_is_compulsory and can_capture(self)

    def can_move(self) -> bool:
        own: Bits = self.pieces[self.side]
        left: cython.int = forward_left(self.side)
        right: cython.int = forward_right(self.side)
        reach: Bits = step(own, left) | step(own, right)
        reach |= step(own & self.kings, -left) | step(own & self.kings, -right)
        return reach & empty_squares(self) != 0 or can_capture(self)

    def count_paths(self, depth: cython.int, start: cython.int) -> int:
        """It only shifts the pieces, since hashes and draw rules play no part."""
        if depth <= 1:
            return count_moves(self, start) if depth else 1
        first: Bits = self.pieces[0]
        second: Bits = self.pieces[1]
        kings: Bits = self.kings
        end: cython.int = add_moves(self, start, MOVE_STACK - MAX_MOVES - start)
        paths: cython.longlong = 0
        index: cython.int
        for index in range(start, end):
            shift_pieces(self, self.moves[index])
            paths += count_moves(self, end) if depth == 2 else self.count_paths(depth - 1, end)
            self.pieces[0], self.pieces[1], self.kings = first, second, kings
            self.side ^= 1
        return paths

    def bitboards(self) -> tuple[int, int, int]:
        """The first player's pieces, the second player's, and the kings of both."""
        return self.pieces[0], self.pieces[1], self.kings

    def routes(self, move: Move) -> list[tuple[str, ...]]:
        """The squares that a legal move visits, by each route. Nearer landings come first."""
        if not taken_by(move):
            point_of = self.rules.point_of
            return [(point_of[origin_of(move)], point_of[target_of(move)])]
        self.traced = move
        self.traced_routes = []
        self.first = self.end = 0
        self.best_rank = 0
        capture_from(self, origin_of(move))
        self.traced = NO_MOVE
        if not self.traced_routes:
            raise ValueError("this position has no such move")
        return self.traced_routes

    def keep_route(self, hops: cython.int) -> None:
        point_of = self.rules.point_of
        route = [point_of[self.trail[hop]] for hop in range(hops + 1)]
        self.traced_routes[self.end :] = [tuple(route)]  # a better rank has set `end` back
        self.end += 1

    def move_text(self, move: Move) -> str:
        return ("x" if taken_by(move) else "-").join(self.routes(move)[0])


def shift_pieces(position: Generator, move: Move) -> None:
    """Plays a move on the bitboards, and hands the turn over."""
    origin: Bits = bit(origin_of(move))
    king: Bits = (position.kings & origin != 0) | crowns(move)
    position.pieces[position.side] ^= origin ^ bit(target_of(move))
    position.side ^= 1
    position.pieces[position.side] ^= taken_by(move)
    position.kings = position.kings & ~(origin | taken_by(move)) | king << target_of(move)


def count_moves(position: Generator, start: cython.int) -> int:
    """Every generated move is legal, and men's steps can be counted without being listed."""
    end: cython.int = start
    capturers: Bits = find_capturers(position)
    if capturers:
        end = add_captures(position, capturers, start, MOVE_STACK - MAX_MOVES - start)
        if position.capture_is_compulsory and end > start:
            return end - start
    men: Bits = position.pieces[position.side] & ~position.kings
    # Counted from the top left for both sides, since a shift by a constant is the quickest.
    upper: Bits = men if position.side else empty_squares(position)
    lower: Bits = empty_squares(position) if position.side else men
    steps: cython.int = count(step(upper, DOWN_LEFT) & lower)
    steps += count(step(upper, DOWN_RIGHT) & lower)
    return steps + (add_king_moves(position, end) if position.kings else end) - start


def empty_squares(position: Generator) -> Bits:
    return position.board & ~(position.pieces[0] | position.pieces[1])


def add_moves(position: Generator, start: cython.int, room: cython.int) -> int:
    end: cython.int = start
    capturers: Bits = find_capturers(position)
    if capturers:
        end = add_captures(position, capturers, start, room)
        if position.capture_is_compulsory and end > start:
            return end
    end = add_man_steps(position, empty_squares(position), end)
    return add_king_moves(position, end) if position.kings else end


def find_capturers(position: Generator) -> Bits:
    """The mover's pieces that have room for a first jump, whether or not they may take a king."""
    own: Bits = position.pieces[position.side]
    backward: Bits = own if position.men_capture_backward else own & position.kings
    up: Bits = backward if position.side else own
    down: Bits = own if position.side else backward
    found: Bits = capturers_toward(position, up, UP_LEFT) | capturers_toward(position, up, UP_RIGHT)
    found |= capturers_toward(position, down, DOWN_LEFT)
    return found | capturers_toward(position, down, DOWN_RIGHT)


def capturers_toward(position: Generator, pieces: Bits, direction: cython.int) -> Bits:
    empty: Bits = empty_squares(position)
    victims: Bits = position.pieces[1 - position.side] & step(empty, -direction)
    ray: Bits = step(victims, -direction)
    found: Bits = ray & pieces
    if position.kings_fly and pieces & position.kings:
        while ray & empty:
            ray = step(ray & empty, -direction)
            found |= ray & pieces & position.kings
    return found


def can_capture(position: Generator) -> bool:
    capturers: Bits = find_capturers(position)
    if capturers and not position.men_capture_kings:
        return spare_kings(position, capturers) != 0
    return capturers != 0


def spare_kings(position: Generator, capturers: Bits) -> Bits:
    """Leaves out the men that have only kings to jump."""
    prey: Bits = position.pieces[1 - position.side] & ~position.kings
    able: Bits = position.kings
    way: cython.int
    for way in range(4):
        if position.men_capture_backward or way >> 1 == position.side:
            back: cython.int = -DIRECTIONS[way]
            able |= step(prey & step(empty_squares(position), back), back)
    return capturers & able


def add_captures(position: Generator, capturers: Bits, start: cython.int, room: cython.int) -> int:
    position.first = position.end = start
    position.room = room
    position.best_rank = 0
    if position.jumps_are_plain:
        capturers = add_single_jumps(position, capturers)
    while capturers:
        capture_from(position, lowest(capturers))
        capturers &= capturers - 1
    return position.end


def add_single_jumps(position: Generator, capturers: Bits) -> Bits:
    """Lists at once the commonest captures: by men that cannot jump on. Returns the rest."""
    left: cython.int = forward_left(position.side)
    right: cython.int = forward_right(position.side)
    foes: Bits = position.pieces[1 - position.side]
    empty: Bits = empty_squares(position)
    leftward: Bits = step(foes & step(empty, -left), -left)  # the squares that have such a jump
    rightward: Bits = step(foes & step(empty, -right), -right)
    onward: Bits = leftward | rightward
    twice: Bits = leftward & step(onward, -2 * left) | rightward & step(onward, -2 * right)
    men: Bits = capturers & ~(position.kings | twice)
    add_jumps(position, step(men & leftward, 2 * left), left)
    add_jumps(position, step(men & rightward, 2 * right), right)
    return capturers ^ men


def add_jumps(position: Generator, targets: Bits, direction: cython.int) -> None:
    while targets:
        target: cython.int = lowest(targets)
        crowned: cython.bint = position.far_row[position.side] & bit(target) != 0
        taken: Bits = bit(target - direction)
        position.moves[position.end] = new_move(target - 2 * direction, target, crowned, taken)
        position.end += 1
        targets &= targets - 1


def capture_from(position: Generator, origin: cython.int) -> None:
    # Taken pieces stay until the move ends, so only the piece's own square opens up.
    position.vacant = empty_squares(position) | bit(origin)
    position.trail[0] = origin
    jump_on(position, bit(origin), position.kings & bit(origin) != 0, 0, 0)


def jump_on(
    position: Generator, here: Bits, king: cython.bint, taken: Bits, hops: cython.int
) -> bool:
    """Follows every jump from `here` to its end, and says whether there was one."""
    prey: Bits = position.pieces[1 - position.side] & ~taken
    if not ((king and position.kings_fly) or has_room_to_jump(here, prey, position.vacant)):
        return False  # as most captures end
    if not (king or position.men_capture_kings):
        prey &= ~position.kings
    every_way: cython.bint = king or position.men_capture_backward
    first: cython.int = 0 if every_way else 2 * position.side
    jumped: cython.bint = False
    way: cython.int
    for way in range(first, 4 if every_way else first + 2):
        direction: cython.int = DIRECTIONS[way]
        victim: Bits = step(here, direction)
        while king and position.kings_fly and victim & position.vacant:
            victim = step(victim, direction)
        behind: Bits = step(victim & prey, direction) & position.vacant
        if behind:
            land(position, behind, direction, king, taken | victim, hops + 1)
            jumped = True
    return jumped


def has_room_to_jump(here: Bits, prey: Bits, vacant: Bits) -> bool:
    behind: Bits = step(step(here, UP_LEFT) & prey, UP_LEFT)
    behind |= step(step(here, UP_RIGHT) & prey, UP_RIGHT)
    behind |= step(step(here, DOWN_LEFT) & prey, DOWN_LEFT)
    behind |= step(step(here, DOWN_RIGHT) & prey, DOWN_RIGHT)
    return behind & vacant != 0


def land(
    position: Generator,
    nearest: Bits,
    direction: cython.int,
    king: cython.bint,
    taken: Bits,
    hops: cython.int,
) -> None:
    """Tries each square behind a jumped piece. The move may end only if none lets it go on."""
    farther: Bits = position.vacant if king and position.kings_fly else 0
    if position.crowns_in_passing and nearest & position.far_row[position.side]:
        king = True
    if not farther:  # a short piece has the one landing square
        position.trail[hops] = lowest(nearest)
        if not jump_on(position, nearest, king, taken, hops):
            add_capture(position, nearest, king, taken, hops)
        return
    goes_on: cython.bint = False
    landing: Bits = nearest
    while landing:
        position.trail[hops] = lowest(landing)
        goes_on |= jump_on(position, landing, king, taken, hops)
        landing = step(landing, direction) & farther
    landing = 0 if goes_on else nearest
    while landing:
        add_capture(position, landing, king, taken, hops)
        landing = step(landing, direction) & farther


def add_capture(
    position: Generator, target: Bits, king: cython.bint, taken: Bits, hops: cython.int
) -> None:
    origin: cython.int = position.trail[0]
    ends_as_king: cython.bint = king or target & position.far_row[position.side] != 0
    crowned: cython.bint = ends_as_king and not position.kings & bit(origin)
    move: Move = new_move(origin, lowest(target), crowned, taken)
    if position.traced != NO_MOVE or position.breaks_ties:
        add_by_route(position, move, hops)
    elif not position.takes_most or holds_rank(position, hops):
        add_once(position, move)


def add_by_route(position: Generator, move: Move, hops: cython.int) -> None:
    """For when the route matters: one way round a ring may meet a king sooner than the other."""
    if position.traced != NO_MOVE and move != position.traced:
        return
    if not holds_rank(position, rank_by_kings(position, taken_by(move), hops)):
        return
    if position.traced == NO_MOVE:
        add_once(position, move)
    else:
        position.trail[hops] = target_of(move)
        position.keep_route(hops)


def holds_rank(position: Generator, rank: Bits) -> bool:
    """Whether no capture so far goes before this one. Those that it goes before are dropped."""
    if rank > position.best_rank:
        position.best_rank = rank
        position.end = position.first
    return rank == position.best_rank


def add_once(position: Generator, move: Move) -> None:
    index: cython.int
    for index in range(position.first, position.end):
        if position.moves[index] == move:
            return
    if position.end - position.first < position.room:
        position.moves[position.end] = move
        position.end += 1


def rank_by_kings(position: Generator, taken: Bits, hops: cython.int) -> Bits:
    """Of the capture being followed. Only those of the highest rank may be played."""
    rank: Bits = hops * bit(HOPS_SHIFT) if position.takes_most else 0
    if position.king_captures_first and position.kings & bit(position.trail[0]):
        rank |= bit(BY_KING_SHIFT)
    if position.takes_most_kings:
        rank |= count(taken & position.kings) * bit(KINGS_SHIFT)
    hop: cython.int
    for hop in range(hops if position.takes_kings_early else 0):
        # Only short kings have this rule, so what is jumped lies midway.
        if position.kings & bit((position.trail[hop] + position.trail[hop + 1]) >> 1):
            rank |= bit(KINGS_SHIFT - 1 - hop)
    return rank


def add_man_steps(position: Generator, targets: Bits, end: cython.int) -> int:
    men: Bits = position.pieces[position.side] & ~position.kings
    left: cython.int = forward_left(position.side)
    right: cython.int = forward_right(position.side)
    end = add_steps(position, step(men, left) & targets, left, end)
    return add_steps(position, step(men, right) & targets, right, end)


def add_steps(position: Generator, targets: Bits, direction: cython.int, end: cython.int) -> int:
    far_row: Bits = position.far_row[position.side]
    while targets:
        target: cython.int = lowest(targets)
        position.moves[end] = new_move(target - direction, target, far_row & bit(target) != 0, 0)
        end += 1
        targets &= targets - 1
    return end


def add_king_moves(position: Generator, end: cython.int) -> int:
    """An empty square is reached from at most four sides, which keeps these within MAX_MOVES."""
    kings: Bits = position.pieces[position.side] & position.kings
    if not kings:
        return end
    empty: Bits = empty_squares(position)
    way: cython.int
    for way in range(4):
        direction: cython.int = DIRECTIONS[way]
        travelled: cython.int = direction
        front: Bits = step(kings, direction) & empty
        while front:
            targets: Bits = front
            while targets:
                target: cython.int = lowest(targets)
                position.moves[end] = new_move(target - travelled, target, False, 0)
                end += 1
                targets &= targets - 1
            front = step(front, direction) & empty if position.kings_fly else 0
            travelled += direction
    return end
