# Hunspell dictionaries: each rule of the .aff, and Debian's own against Debian's hunspell.
load helpers

DICTS=/usr/share/hunspell

# expands AFF DIC WORD...: printf makes both files, which must hold exactly those words.
# shellcheck disable=SC2059
expands() {
	printf -- "$1" >test.aff
	printf -- "9\\n$2" >test.dic
	holds test.dic,lang=none "${@:3}"
}

@test "suffixes and prefixes, with what they strip and their conditions" {
	expands 'SFX S Y 3\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\nSFX S 0 s [^y]\n' 'fly/S\nday/S\ncat/S\nfish\n' fly flies day days cat cats fish
	expands 'SET UTF-8\nPFX N Y 2\nPFX N é iné é[^ñ]\nPFX N 0 im p.\n' 'égal/N\néñe/N\npur/N\np/N\n' égal inégal éñe pur impur p
	expands 'SET UTF-8\nSFX M Y 1\nSFX M o ách [^é].o\n' 'éčko/M\nočko/M\n' éčko očko očkách
	expands 'SFX A N 1\nSFX A go went go\n' 'go/A\nforgo/A\n' go forgo forwent
	expands 'FULLSTRIP\nSFX A N 1\nSFX A go went go\n' 'go/A\n' go went
}

@test "cross products, and the flags that an affix passes on" {
	expands 'PFX U Y 1\nPFX U 0 un\nPFX R N 1\nPFX R 0 re\nSFX D Y 1\nSFX D 0 ed\nSFX G N 1\nSFX G 0 ing\n' 'lock/URDG\n' \
		lock unlock relock locked locking unlocked
	expands 'PFX U Y 1\nPFX U 0 un\nSFX A Y 1\nSFX A 0 able/US\nSFX S Y 1\nSFX S 0 s/S\n' 'drink/A\n' \
		drink drinkable drinkables undrinkable undrinkables
	expands 'PFX B Y 1\nPFX B 0 be/D\nSFX D Y 1\nSFX D 0 ed\n' 'friend/B\n' friend befriend befriended
}

@test "each kind of flag, and aliases" {
	expands 'FLAG long\nSFX Aa Y 1\nSFX Aa 0 s\nSFX aB Y 1\nSFX aB 0 x\n' 'cat/AaBb\n' cat cats
	expands 'FLAG num\nSFX 12 Y 1\nSFX 12 0 s\nSFX 1 Y 1\nSFX 1 0 x\n' 'cat/7,12 po:noun\n' cat cats
	expands 'FLAG num\nSFX 0 Y 1\nSFX 0 0 a\nSFX 1 Y 1\nSFX 1 0 lar\n' 'okul/0,1\nyol/0\nev\n' okul okula okullar yol yola ev
	expands 'SET UTF-8\nFLAG UTF-8\nSFX é Y 1\nSFX é 0 s\nSFX è Y 1\nSFX è 0 x\n' 'cat/é\n' cat cats
	expands 'SET UTF-8\nSFX \xe9 Y 1\nSFX \xe9 0 s\nAF 1\nAF \xe9\n' 'cat/1\n' cat cats
	expands 'AF 2\nAF AB # 1\nAF B # 2\nSFX A Y 1\nSFX A 0 er/2\nSFX B Y 1\nSFX B 0 s\n' 'walk/1\ncat/2\tnoun\n' walk walks walker walkers cat cats
}

@test "what needs an affix, a circumfix or a compound, or is forbidden, is no word by itself" {
	expands 'NEEDAFFIX N\nSFX A Y 1\nSFX A 0 at/NB\nSFX B Y 1\nSFX B 0 e\n' 'loc/NA\ncat\n' locate cat
	expands 'CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X\nSFX T Y 2\nSFX T 0 t/GX\nSFX T 0 en\n' 'mach/T\n' mach machen gemacht
	expands 'CIRCUMFIX X\nPFX T Y 1\nPFX T 0 te/X\n' 'kersik/T\nagentif \n' kersik tekersik
	expands 'ONLYINCOMPOUND O\nSFX S Y 2\nSFX S 0 s/O\nSFX S 0 e\n' 'hund/S\nish/OS\n' hund hunde
	expands 'FORBIDDENWORD F\nSFX S Y 1\nSFX S 0 s\n' 'sheep/S\nsheeps/F\nkat/FS\ncat/S\n' sheep cat cats
	holds test.dic,affixes=no sheep cat
	expands 'SET UTF-8\nIGNORE x\nICONV 1\nICONV ij ĳ\n' 'cxat\nĳs\nbij\n' cat ĳs
}

@test "the .aff gives the encoding, and the name the language" {
	printf 'SET ISO8859-2\nSFX \xb1 Y 1\nSFX \xb1 w wie\xb6\n' >pl_PL.aff
	printf '1 # a remark\n\xbf\xf3\xb3w/\xb1\n' | tee pl_PL.dic >mine.dic
	holds pl_PL.dic żółw żółwieś
	like "$(<load.log)" 'dictionary pl_PL (lang=pl) *ISO8859-2, a Hunspell .dic (with the affixes *'
	cp pl_PL.aff mine.aff
	fails 1 '*mine.dic: 100% of its entries have letters outside A to Z*add lang=*' boggled --check --dict mine.dic
	holds pl_PL.dic,lang=en zolw zolwies
	echo żółw >pl.dic
	holds pl.dic,lang=en zolw
}

@test "without its .aff it asks for affixes=no, and a broken one is refused" {
	printf '3 # stems\ncat/1,2\ndog/2,3\nemu\n' >da_DK.dic
	fails 1 '*da_DK.dic: *the .aff beside it is missing or empty*affixes=no*' boggled --check --dict da_DK.dic
	: >da_DK.aff
	fails 1 '*missing or empty*' boggled --check --dict da_DK.dic
	holds da_DK.dic,affixes=no cat dog emu
	printf 'SET UTF\033-8\n' >da_DK.aff
	fails 1 '*unknown encoding "UTF\\x1B-8"*' boggled --check --dict da_DK.dic
	printf 'SFX A Y 2\nSFX A 0 s\n' >da_DK.aff
	fails 1 'boggled: da_DK.dic: its .aff file: it is cut off in a class of affixes' boggled --check --dict da_DK.dic
}

@test "past ten million forms it asks for affixes=no, and then loads the stems that are words" {
	{ printf '%s\n' 'NEEDAFFIX N' 'SFX A Y 500'; many_words 500 | sed 's|.*|SFX A 0 &/A|'; } >test.aff
	{ echo 64; many_words 64 | sed 's|$|/A|'; echo bound/NA; } >test.dic
	# shellcheck disable=SC2046 # they are words
	holds test.dic,affixes=no $(many_words 64)
	fails 1 '*test.dic: its affixes make over 10 million forms; add affixes=no*' boggled --check --dict test.dic
}

# recase [small|title|capital]: each line. Bash knows more letters than tr does.
recase() {
	local words
	# Bash reads a pipe a byte at a time, and a file much faster.
	mapfile -t words <<<"$(cat)"
	case ${1:-} in
	small) words=("${words[@],,}") ;;
	title) words=("${words[@]^}") ;;
	capital) words=("${words[@]^^}") ;;
	esac
	printf '%s\n' "${words[@]}"
}

# all_words LIST: in small letters, with their accents.
all_words() {
	echo 'SOLVE min=1 reuse=yes ????' | boggled --stdio --quiet --time-limit 100 --dict "$1,lang=none${2:-}" | sed -n 's/^\* \([^ ]*\) .*/\1/p' | recase small | sort
}

# agrees NAME PLAIN-LIST [OPTIONS]
agrees() {
	needs hunspell
	[[ -r $DICTS/$1.dic && -r /usr/share/dict/$2 ]] || skip "$1.dic or $2 is not installed"
	! is_sanitized || skip "it is too slow under sanitizers"
	all_words "$DICTS/$1.dic" "${3:-}" >ours
	(($(wc -l <ours) > 100000))
	# German's nouns have a capital, which is lost here.
	hunspell -d "$DICTS/$1" -i UTF-8 -l ours | recase "${3:+title}" | hunspell -d "$DICTS/$1" -i UTF-8 -l | recase "${3:+capital}" >rejected
	silent hunspell -d "$DICTS/$1" -i UTF-8 -l rejected
	grep -av '^COMPOUND' "$DICTS/$1.aff" >simple.aff
	ln -s "$DICTS/$1.dic" simple.dic
	grep -x '[[:lower:]]*' "/usr/share/dict/$2" | sort >plain
	comm -13 ours plain | hunspell -d ./simple -i UTF-8 -G >missing
	(($(wc -l <missing) * 500 < $(comm -12 ours plain | wc -l)))
}

@test "hunspell takes all of our English, and we have what it takes of Debian's list" { agrees en_US american-english-huge; }
@test "the same in French" { agrees fr french; }
@test "and in German" { agrees de_DE ngerman ,names=keep; }
