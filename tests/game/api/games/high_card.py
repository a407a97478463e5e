from collections import Counter

from game.api import NOBODY, Outcome, SimpleGame, Squares, Token

CARDS = "12345678"
TABLE = Squares(3, 2)


class HighCard(SimpleGame):
    """Each player is dealt three cards in secret. The higher card in a column wins a point."""

    name = "high-card"
    layout = TABLE
    kinds = tuple(Token(card, letter=card) for card in CARDS)
    captures = False

    def setup(self, state):
        state.set_hand(CARDS, NOBODY)

    def odds(self, state):
        return Counter(state.hand(NOBODY)) if len(state.hand(NOBODY)) > 2 else None

    def moves(self, state):
        point = next(point for point in TABLE.rows[state.turn] if point not in state.pieces)
        return [f"{card}@{point}" for card in state.hand()]

    def play(self, state, move):
        card, _, point = move.partition("@")
        if point:
            state.spend(card)
            state.put(point, card)
        else:
            state.spend(card, NOBODY)
            state.give(card)
        state.end_turn()

    def outcome(self, state):
        return None if state.empty() else Outcome.ranked(self.scores(state), "More columns won")

    def scores(self, state):
        full = [column for column in TABLE.columns if all(map(state.count, column))]
        won = [max((state.pieces[p] for p in each), key=lambda card: card.kind) for each in full]
        return [sum(card.side is seat for card in won) for seat in state.seats]

    def status_line(self, state):
        return "{} : {}".format(*self.scores(state))

    def conceal(self, state, seat):
        state.hide_hands(but=seat)

    def fill_in(self, state, random):
        seen = {piece.kind for piece in state.pieces.values()}.union(*state.hands.values())
        state.deal_hidden(set(CARDS) - seen, random)
