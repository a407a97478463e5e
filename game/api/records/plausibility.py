"""Scores how much a text looks like words, under the encoding that it was read in."""

import functools
import re

_FOREIGN = re.compile(r"[^\x00-\x7f]")
_HAN_IN_A_WORD = re.compile(r"[^\x00-\x7f](?=[a-z])|(?<=[a-z])[^\x00-\x7f]")
_LATIN_WORDS = re.compile(
    r"(?<=[A-Za-z])[À-ÿŠšŽžŒœ]{1,2}(?![^\x00-\x7f])|(?<![^\x00-\x7f])[À-ÿŠšŽžŒœ]{1,2}(?=[A-Za-z])"
    r"|(?<![^\x00-\x7f])[à‘’“”–—…€½°«»©\xa0](?![^\x00-\x7f])"
)
_CYRILLIC_WORDS = re.compile(r"\b(?:[А-ЯЁІа-яёії][а-яёії]+|[А-ЯЁ]{2,}|[А-Я](?=\.))\b")
# Two bytes of GBK are often valid UTF-8 too, for a letter that no word would have there.
_TWO_BYTE_WORDS = re.compile(
    r"(?<=[A-Za-z])[\xc0-\u036f]++|[\xc0-\u024f]++(?=[A-Za-z])"
    r"|(?<![^\x00-\x7f])(?:[\xa0-\xbf]++|[\xc0-\u017fΑ-ωЁ-ё])(?![\x80-\u07ff])"
    r"|(?:[Ѐ-џҐґ]{2,}+|[Ά-ώ]{3,}+|[Ա-և]{3,}+|[א-ת]{3,}+|[\u0621-\u06ff]{3,}+)"
)
_NARROW = re.compile(r"[\x80-\u07ff]")
# Either Chinese encoding turns the other's bytes into frequent characters, but seldom into these:
# the usual surnames, the characters of given names, and the words of a tournament.
_FAMILIAR = frozenset(
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾"
    "肖萧蕭田董袁潘于蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈姚卢盧姜崔钟鍾谭譚陆陸汪范金石廖贾賈夏韦韋傅方白"
    "邹鄒孟熊秦邱江尹薛阎閻段雷侯龙龍史陶黎贺賀顾顧毛郝龚龔邵万萬钱錢严嚴武戴莫孔向汤湯洪柳赖賴庄莊卜"
    "苗申聂聶温溫葛尚黨党单單游詹施颜顏柯翁简簡"
    "大小中天一文明华華国國建志永德海山川东東南西北平安民生成子玉春秋冬云雲飞飛荣榮伟偉强強军軍勇杰傑"
    "俊宏鸿鴻嘉家良忠义義仁信新兴興光辉輝庆慶福贵貴宝寶金银銀钦欽鑫宇峰松柏清波涛濤江洋锦錦凤鳳丽麗英"
    "芳琳婷丹梅兰蘭红紅黑先后後胜勝负負和棋局赛賽杯盃队隊省市县縣区區全第届屆年月日轮輪组組图圖谱譜"
    "台臺湾灣港澳京上广廣州河湖浙甲乙丙友联聯名人手王冠车車炮兵卒士象相将將帅帥残殘杀殺法例题題"
)


def sense(text: str, encoding: str) -> int:
    """Roughly the bytes outside ASCII that read as words, less those that do not."""
    foreign = _FOREIGN.findall(text)
    if encoding == "utf-8":  # so strict that other text seldom passes for it
        lost = foreign.count("\ufffd")
        return 3 * (len(foreign) - lost) - 3 * lost - 2 * stray_letters(text)
    if encoding in ("cp1252", "cp1251"):
        words = _LATIN_WORDS if encoding == "cp1252" else _CYRILLIC_WORDS
        return 2 * sum(map(len, words.findall(text))) - len(foreign)
    common = sum(map(_common_han().__contains__, foreign))
    familiar = sum(map(_FAMILIAR.__contains__, foreign))
    return 4 * common + familiar - 2 * len(foreign) - 3 * len(_HAN_IN_A_WORD.findall(text))


def stray_letters(text: str) -> int:
    """How many characters of two bytes in UTF-8 are part of no word."""
    return len(_NARROW.findall(_TWO_BYTE_WORDS.sub("", text)))


@functools.cache
def _common_han() -> frozenset[str]:
    """The characters that GB 2312 and Big5 each list as frequent, and punctuation."""
    frequent = (("gb2312", 0xB0A1, 0xD7F9), ("big5", 0xA440, 0xC67E))
    characters = {
        code.to_bytes(2).decode(encoding, errors="ignore")
        for encoding, first, last in frequent
        for code in range(first, last + 1)
    }
    return frozenset(characters | set("　，。、：；！？（）《》「」“”…—０１２３４５６７８９"))
