"""What synthetic lines say: words by frequency, prose, records, numbers, MRZ rows and card numbers."""

import calendar
from itertools import accumulate
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits

from scanmill.training.assets import Wording
from scanmill.training.characters import ACCENTED, ASCII, CJK_MARKS, LATIN, SIMPLIFIED, TRADITIONAL
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.mix import Mix

# In a pattern, # is a digit and @ a capital. One that is repeated is likelier.
_NUMBERS = """
# # ## ## ### #### ##### 19## 20## #.## #.## ##.## ##.## ###.## #,###.## ##,### #.###,## ##,## 0.00 1 #.# ##% #.#% $#.##
$##,### £##.## €##,## ¥###.## ##/##/## ##/##/20## #/##/## ##.##.19## ##-##-20## 20##-##-## ##:## ##:##:## ###-#### (###)
###-###-#### ##-####### +## #. (#) [##] ######## ############# 000#### ###000 1#1#1 -#.## #x #-# ##-## #/# №## §## ##°
±#.# ##mg ##mm #kg ##th No.## @## @@#### @-### @@@-##### (######-@) #@ @#@#@@ @@######## @. @.@. @.@.@. (@) @/@ @&@ @@
@@@ @@@@ RM#.## RM0.#0 0.#0 @@00# @@@0#0#0## 18## 17## 1#, 10 1. I. II III. IV. *### @#####(#)
"""
_SIGNS = "& - - – — : : / = + * | • · ... x"
_CHINESE_NUMBERS = """
20##年#月##日 19##年##月##日 ##元 ###号 #人 ##% ###.## #. (#) （#） #、 ################## ####.##.##-####.##.##
###########
"""
_RARE_WRAPS = """{}; {}; {}? {}! ({}) ({} {}) "{} {}" “{} {},” {}.” ‘{}’ '{}' {}'s {}’s {}- [{}] {}* {}(s) «{}» „{}“ {}®
#{} ¡{}! ¿{}? {}—"""
NUMBERS, CHINESE_NUMBERS = _NUMBERS.split(), _CHINESE_NUMBERS.split()
NUMBERS_AND_SIGNS = NUMBERS + _SIGNS.split()
WRAPS = ["{}."] * 9 + ["{},"] * 12 + ["{}:"] * 6 + ["{} :", "{} ;", *_RARE_WRAPS.split()]
CARD_PATTERNS = ["#### #### #### ####"] * 4 + ["###### #############", "#### ###### #####", "##/##"]
CHINESE_PUNCTUATION = "，，，，，。。。、、、：：：；？！（）（）《》“”()/:,-—·…☐☐☑" + CJK_MARKS
BANKERS_NUMERALS = "零壹贰叁肆伍陆柒捌玖拾佰仟万圆整角分"
CODES = ascii_uppercase + digits
GIBBERISH = [LATIN[1:], ASCII[1:], CODES, CODES, digits, ascii_letters, ACCENTED + ascii_lowercase]
ELISIONS = {"fr": ["l", "l", "d", "qu", "s", "n"], "it": ["l", "d", "dell", "all", "un"]}
LANGUAGE_WEIGHTS = {"en": 41, "de": 4, "fr": 4, "es": 4, "it": 4}  # any other has 1
FLATTENING = 0.75  # of word frequencies, so that rare words are seen
# A line takes one of each, so that some lines are all figures or all titles.
NUMBER_SHARES, TITLE_SHARES = [0.02, 0.02, 0.05, 0.2, 0.5, 0.95], [0.05, 0.15, 0.15, 0.95]
CHINESE_PARTS = {"word": 89, "number": 5, "numerals": 0.5, "record": 3.5, "english": 2}


class Texts:
    def __init__(self, wording: Wording, mix: Mix, dice: Dice) -> None:
        self._wording, self._mix, self._dice = wording, mix, dice
        self._lists = {
            language: (list(shares), list(accumulate(share**FLATTENING for share in shares.values())))
            for language, shares in wording.frequencies.items()
        }
        self._languages = {name: LANGUAGE_WEIGHTS.get(name, 1) for name in self._lists if not name.startswith("zh")}

    def filled(self, pattern: str) -> str:
        choice = self._dice.choice
        return "".join(choice(digits) if c == "#" else choice(ascii_uppercase) if c == "@" else c for c in pattern)

    def latin(self, length: int) -> str:
        dice = self._dice
        if dice.chance(self._mix.latin_prose) and (line := self._prose("latin", length + 20).partition(" ")[2]):
            curled = line.replace("'", "’").replace(' "', " “").replace('"', "”").replace(" -- ", "—")
            return dice.choice([line, curled])
        if dice.chance(self._mix.latin_gibberish):
            chars = dice.choice(GIBBERISH)
            return " ".join(self._jumble(chars, 1, 14) for _ in range(length // 5 + 1))
        language, numbers, titles = dice.pick(self._languages), dice.choice(NUMBER_SHARES), dice.choice(TITLE_SHARES)
        tokens = [
            self._punctuated(self._token(word, language, numbers, titles if index else max(titles, 0.5)))
            for index, word in enumerate(self._words(language, length // 4 + 1))
        ]
        if dice.chance(0.03):
            tokens.insert(dice.randrange(len(tokens)), dice.choice("☐☐☐☑☒•■●○*") + " ")
        return "".join(tokens).upper() if dice.chance(0.3) else "".join(tokens)

    def chinese(self, length: int, script: str) -> str:
        dice = self._dice
        if dice.chance(self._mix.chinese_prose) and (line := self._prose(script, length + 2)):
            return line
        rare = 0.9 if dice.chance(self._mix.rare_chinese) else 0.02
        parts = []
        for word in self._words(script, length // 2 + 2):
            if dice.chance(rare):
                parts.append(self._jumble(SIMPLIFIED if script == "zh" else TRADITIONAL, 2, 3))
            else:
                parts.append(self._chinese_part(word, script))
            parts.append(dice.choice(CHINESE_PUNCTUATION) if dice.chance(0.16) else " " * dice.chance(0.02))
        return "".join(parts)

    def mrz(self) -> str:
        dice = self._dice

        def field() -> str:
            record = dice.choice(self._wording.records["latin"]).upper().replace(" ", "<")
            name = "".join(char for char in record if char in ascii_uppercase + "<")[:14]
            date = self._jumble(digits, 7, 7) + dice.choice("MF<")
            others = (
                self._jumble(ascii_uppercase, 1, 5),
                self._jumble(digits, 7, 14),
                self._jumble(CODES + "0O0O", 9, 9),
            )
            return dice.choice([name, name, date, *others]) + "<" * dice.choice([0, 0, 0, 1, 2, 2, dice.randint(3, 22)])

        return "".join(field() for _ in range(10))[dice.randint(0, 9) :]

    def card(self) -> str:
        """From anywhere in the number, since a detector often finds only a piece of an embossed one."""
        return " ".join(self.filled(self._dice.choice(CARD_PATTERNS)) for _ in range(4))[self._dice.randint(0, 4) :]

    def _token(self, word: str, language: str, numbers: float, titles: float) -> str:
        dice = self._dice
        if language in ELISIONS and word[0] in "aeiouéh" and dice.chance(0.4):
            word = dice.choice(ELISIONS[language]) + dice.choice("'’") + word
        if dice.chance(numbers):
            if dice.chance(0.96):
                return self.filled(dice.choice(NUMBERS_AND_SIGNS))
            month = calendar.month_name[dice.randint(1, 12)][: dice.choice([3, 9])]
            return f"{month} {dice.randint(1, 31)}, {dice.randint(1900, 2040)}"
        if dice.chance(0.06):
            return dice.choice(self._wording.records["latin"])
        return word.capitalize() if dice.chance(titles) else word.upper() if dice.chance(0.02) else word

    def _punctuated(self, word: str) -> str:
        dice = self._dice
        wrapped = dice.choice(WRAPS).format(word) if dice.chance(0.2) else word
        return wrapped + (" " if dice.chance(0.96) else dice.choice("-/-/.,:_—"))

    def _chinese_part(self, word: str, script: str) -> str:
        dice = self._dice
        match dice.pick(CHINESE_PARTS):
            case "number":
                return self.filled(dice.choice(CHINESE_NUMBERS if dice.chance(0.6) else NUMBERS_AND_SIGNS))
            case "numerals":
                return self._jumble(BANKERS_NUMERALS, 4, 9)
            case "record":
                return dice.choice(self._wording.records[script])
            case "english":
                [english] = self._words("en", 1)
                return dice.choice([english, english.upper(), english.title()])
        return word

    def _words(self, language: str, count: int) -> list[str]:
        words, weights = self._lists[language]
        return self._dice.choices(words, cum_weights=weights, k=count)

    def _prose(self, script: str, length: int) -> str:
        start = self._dice.randint(0, max(len(self._wording.prose[script]) - length, 0))
        return self._wording.prose[script][start : start + length]

    def _jumble(self, chars: str, fewest: int, most: int) -> str:
        return "".join(self._dice.choices(chars, k=self._dice.randint(fewest, most)))
