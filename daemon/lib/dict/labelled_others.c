/* The German, French and Spanish words that are labelled. */
#include "dict/labelled.h"

/* ---- German ---- */

/*
 * German slurs and obscenities; and words that are coarse, sexual or a slur in only one sense.
 * They are model-labelled.
 */

#define GERMAN_PLAIN "-"
#define NOUN_E "- s es e en"
#define NOUN_ER "- s n in innen"
#define NOUN_N "- n"
#define NOUN_EN "- en"
#define NOUN_S "- s"
#define ADJECTIVE "- e em en er es ere erem eren erer eres ste stem sten ster stes"
#define PARTICIPLE "- e em en er es"
#define VERB "- e st t en te test tet ten end ende endem enden ender endes est et"
#define VERB_ELN "eln le ele elst elt elte eltest eltet elten elnd"

const struct stems german_offensive[] = {
	{ NOUN_ER,
	    "analritter arschficker arschkriecher arschlecker ficker hosenscheißer "
	    "kameltreiber kinderficker klugscheißer mutterficker neger nigger pisser scheißer "
	    "schwanzlutscher spaghettifresser wichser ziegenficker" },
	{ NOUN_N,
	    "arschgeige drecksfotze dreckshure fotze hackfresse hottentotte kackbratze kaffer "
	    "kampflesbe kanacke kanake mulatte möse nutte polacke punze schlampe schlitzauge "
	    "schwuchtel transe votze" },
	{ NOUN_E,
	    "arschfick arschgesicht arschloch drecksack dreckschwein fick hurenbock hurenkind "
	    "hurensohn negerkind negerkuss scheiß scheißdreck scheißhaus scheißkerl" },
	{ NOUN_EN, "fickerei missgeburt mißgeburt saujud spast untermensch wichserei" },
	{ NOUN_S, "bimbo blowjob gangbang itaker mongo spacko spasti" },
	{ VERB, "fick wichs" },
	{ PARTICIPLE,
	    "abgefickt beschissen gefickt geschissen gewichst scheißend verfickt verschissen" },
	{ GERMAN_PLAIN,
	    "arschgesichter arschlöcher arschlöchern drecksau drecksäue hurenböcke "
	    "hurenkinder hurensöhne hurensöhnen judensau mohrenkopf mohrenköpfe negerkinder "
	    "negerküsse negerlein scheißegal scheißest scheißhäuser scheißt" },
	{ NULL, NULL },
};

const struct stems german_rude[] = {
	{ NOUN_ER, "bumser kacker kinderschänder stricher vergewaltiger wixer zigeuner zuhälter" },
	{ NOUN_N,
	    "hode hure kacke krüppel morgenlatte nippel orgie pimmel pisse pornografie "
	    "pornographie prostituierte titte tunte vulva wichse" },
	{ NOUN_E, "anus arsch bastard bordell furz inzest kondom penis puff schiss schwanz sex" },
	{ NOUN_EN, "ejakulation erektion masturbation mohr vergewaltigung" },
	{ NOUN_S,
	    "dildo flittchen homo milf muschi nazi porno pussy schwuli sperma tittchen tussi "
	    "vagina vibrator" },
	{ VERB,
	    "abkack anpiss bums ejakulier furz hur kack kotz masturbier onanier piss popp "
	    "verarsch vergewaltig verpiss" },
	{ VERB_ELN, "pink" },
	{ ADJECTIVE,
	    "anal geil notgeil nuttig pervers pornografisch pornographisch sexuell tuntig" },
	{ PARTICIPLE,
	    "angepisst bekackt gebumst gefurzt gekackt gekotzt gepisst gepoppt gevögelt "
	    "verarscht vergewaltigt verpisst" },
	{ GERMAN_PLAIN,
	    "analsex analverkehr cunnilingus durchgevögelt durchvögeln fellatio fürze fürzen "
	    "gepimpert kackwurst kitzler klitoris möpse onanie oralsex oralverkehr orgasmen "
	    "orgasmus penisse penissen pimpern schwänze sexy vögeln vögelst vögelt vögelte "
	    "vögelten vögle ärsche ärschen" },
	{ NULL, NULL },
};

/* ---- French ---- */

/*
 * French slurs and obscenities; and words that are coarse, sexual or a slur in only one sense.
 * They are model-labelled.
 */

#define FRENCH_PLAIN "-"
#define FRENCH_NOUN "- s"
#define FRENCH_GENDERS "- s e es"
#define NOUN_EUR "eur eurs euse euses"
#define FRENCH_VERB_ER \
	"er e es ons ez ent ais ait ions iez aient ai as a âmes âtes èrent erai eras era erons " \
	"erez eront erais erait erions eriez eraient asse asses ât assions assiez assent ant é ée " \
	"és ées"

const struct stems french_offensive[] = {
	{ FRENCH_NOUN,
	    "bamboula bicot bougnoul bougnoule branlette chiasse chinetoque chiotte conard "
	    "conasse connard connasse couille enculade enfoiré enfoirée fiotte gouine "
	    "grognasse merde merdier moricaud moricaude métèque niakoué nègre négresse "
	    "négrillon négrillonne négro pouffiasse poufiasse putain pute pédé pétasse salaud "
	    "salopard salope saloperie tafiole tantouse tantouze tarlouze travelo youpin "
	    "youpine" },
	{ NOUN_EUR, "branl chi emmerd encul niqu" },
	{ FRENCH_VERB_ER, "emmerd encul merd niqu" },
	{ FRENCH_PLAIN,
	    "chia chiaient chiais chiait chiant chiante chiantes chiants chie chier chiera "
	    "chierai chierait chieras chieront chies chiez chions chié chiée chiées chiés "
	    "emmerdant emmerdante emmerdantes emmerdants emmerdement emmerdements merdeuse "
	    "merdeuses merdeux merdique merdiques" },
	{ NULL, NULL },
};

const struct stems french_rude[] = {
	{ FRENCH_NOUN,
	    "bite bitte boche bordel branlage burne caca catin chatte chibre chleuh clito con "
	    "conne connerie couillon couillonne cul fellation garce gode godemiché inceste "
	    "masturbation nazi nazie nichon orgasme orgie partouze pine pisse porno "
	    "pornographie pornographique prostituée pédale pédophile rital schleu sexe "
	    "sodomie sperme suceuse tapette testicule teub trouduc turlute vagin viol vulve "
	    "zigounette zizi zob éjaculation érection étron" },
	{ FRENCH_GENDERS, "bâtard" },
	{ NOUN_EUR, "bais piss suc viol" },
	{ FRENCH_VERB_ER,
	    "branl couillonn déconn démerd masturb piss sodomis tringl tronch éjacul" },
	{ FRENCH_PLAIN,
	    "anal anale anales anaux anus baisait baise baisent baiser baises baisé baisée "
	    "baisées baisés bander clitoris coït cunnilingus fout foutais foutait foutent "
	    "foutez foutons foutra foutrai foutrais foutrait foutre foutu foutue foutues "
	    "foutus mongolien mongolienne mongoliens pénis sexuel sexuelle sexuelles sexuels "
	    "sexy violer violé violée violées violés" },
	{ NULL, NULL },
};

/* ---- Spanish ---- */

/*
 * Spanish slurs and obscenities; and words that are coarse, sexual or a slur in only one sense.
 * They are model-labelled.
 */

#define SPANISH_PLAIN "-"
#define SPANISH_NOUN "- s"
#define NOUN_ES "- es"
#define SPANISH_GENDERS "o a os as"
#define AUGMENTED "ón ona ones onas"
#define VERB_AR \
	"ar o as a amos áis an é aste ó asteis aron aba abas ábamos abais aban aré arás ará aremos " \
	"aréis arán aría arías aríamos aríais arían e es emos éis en ara aras áramos arais aran " \
	"ase ases ásemos aseis asen ad ando ado ada ados adas arse arme arte arlo arla arle arnos"
#define SPANISH_VERB_ER \
	"er o es e emos éis en í iste ió imos isteis ieron ía ías íamos íais ían eré erás erá " \
	"eremos eréis erán ería erías eríamos eríais erían a as amos áis an iera ieras iéramos " \
	"ierais ieran iese ieses iésemos ieseis iesen ed iendo ido ida idos idas erse erme erte ete"
#define VERB_GAR \
	"ar o as a amos áis an ué aste ó asteis aron aba abas ábamos abais aban aré arás ará " \
	"aremos aréis arán aría arías aríamos aríais arían ue ues uemos uéis uen ara aras áramos " \
	"arais aran ase ases ásemos aseis asen ad ando ado ada ados adas arse arme arte arla"

const struct stems spanish_offensive[] = {
	{ SPANISH_NOUN,
	    "bollera carajo chingadera chupapolla comemierda conchatumadre coño gilipolla "
	    "gilipollada hijaputa hijodeputa hijoputa hijueputa jilipolla lameculo mamaguevo "
	    "mamahuevo marica mierda negrata puta putada putero soplagaita soplapolla sudaca "
	    "travelo" },
	{ SPANISH_GENDERS, "conchud culer culiad malparid mierdos pendej put" },
	{ AUGMENTED, "cabr mam maric put" },
	{ VERB_AR, "encul foll pute" },
	{ SPANISH_VERB_ER, "jod" },
	{ VERB_GAR, "ching" },
	{ SPANISH_PLAIN,
	    "cabronada cabronadas cabronazo cabronazos follador folladora folladores "
	    "gilipolleces gilipollez mariconada mariconadas mariconazo mariconazos pendejada "
	    "pendejadas putita putitas" },
	{ NULL, NULL },
};

const struct stems spanish_rude[] = {
	{ SPANISH_NOUN,
	    "ano caca chocho chumino chupada cipote coito concha culo esperma furcia hostia "
	    "joto mamada marimacho nazi orgasmo orgía pederasta pedo pene picha pija pinche "
	    "pinga polla porno pornografía prostituta ramera sexo testículo teta tortillera "
	    "vagina verga vulva zorra" },
	{ NOUN_ES, "anal burdel consolador sexual subnormal violador" },
	{ SPANISH_GENDERS,
	    "bastard bolud cachond cojonud mongólic pajer pedófil pelotud pervertid "
	    "pornográfic retrasad tetud" },
	{ AUGMENTED, "cag coj huev tet" },
	{ VERB_AR, "acojon cule descojon eyacul masturb" },
	{ VERB_GAR, "cag" },
	{ SPANISH_PLAIN,
	    "clítoris condones condón coprofagia erecciones erección eyaculación felaciones "
	    "felación incesto masturbación mea meada meadas meado meados mean meando mear "
	    "meas meo meó pezones pezón pis semen sodomita sodomía travesti travestis "
	    "violaciones violación violada violadas violar violó" },
	{ NULL, NULL },
};
