"""Results as Chinese and Vietnamese records word them, without spaces."""

import re

from game.api import Result

_WORDS = {
    Result.FIRST: "红胜 紅勝 红先胜 紅先勝 红方胜 紅方勝 先胜 先勝 黑负 黑負"
    " 黑方负 黑方負 黑先负 黑先負 红方获胜 紅方獲勝 Đỏthắng Đenthua",
    Result.SECOND: "黑胜 黑勝 红先负 紅先負 黑方胜 黑方勝 先负 先負 红负 紅負"
    " 红方负 紅方負 黑先胜 黑先勝 黑方获胜 黑方獲勝 Đenthắng Đỏthua",
    Result.DRAW: "和棋 和局 红先和 紅先和 先和 黑先和 平局 和 Hòa Hoà",
}
VERDICTS = {word: result for result, words in _WORDS.items() for word in words.split()}
_UNKNOWN = ("", "*", "?", "未知")
RESULT_CODES = {1: Result.FIRST, 2: Result.SECOND, 3: Result.DRAW}  # of XQF and CCBridge

_WITH_A_REASON = re.compile(r"(\w+) ?[(（](.+)[)）]")


def result_tags(result: str) -> dict[str, str]:
    """The tags for a stated result, which may give its reason, as in 红胜(超时)."""
    parts = _WITH_A_REASON.fullmatch(result)
    if parts and parts[1] in VERDICTS:
        return {"Result": parts[1], "Termination": parts[2]}
    return {} if result in _UNKNOWN else {"Result": result}
