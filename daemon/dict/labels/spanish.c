/*
 * Spanish slurs and obscenities; and words that are coarse, sexual or a slur in only one sense.
 * They are model-labelled.
 */
#include "dict/labels/tables.h"

#define PLAIN "-"
#define NOUN "- s"
#define NOUN_ES "- es"
#define GENDERS "o a os as"
#define AUGMENTED "ón ona ones onas"
#define VERB_AR \
	"ar o as a amos áis an é aste ó asteis aron aba abas ábamos abais aban aré arás ará aremos " \
	"aréis arán aría arías aríamos aríais arían e es emos éis en ara aras áramos arais aran " \
	"ase ases ásemos aseis asen ad ando ado ada ados adas arse arme arte arlo arla arle arnos"
#define VERB_ER \
	"er o es e emos éis en í iste ió imos isteis ieron ía ías íamos íais ían eré erás erá " \
	"eremos eréis erán ería erías eríamos eríais erían a as amos áis an iera ieras iéramos " \
	"ierais ieran iese ieses iésemos ieseis iesen ed iendo ido ida idos idas erse erme erte ete"
#define VERB_GAR \
	"ar o as a amos áis an ué aste ó asteis aron aba abas ábamos abais aban aré arás ará " \
	"aremos aréis arán aría arías aríamos aríais arían ue ues uemos uéis uen ara aras áramos " \
	"arais aran ase ases ásemos aseis asen ad ando ado ada ados adas arse arme arte arla"

const struct stems spanish_offensive[] = {
	{ NOUN,
	    "bollera carajo chingadera chupapolla comemierda conchatumadre coño gilipolla "
	    "gilipollada hijaputa hijodeputa hijoputa hijueputa jilipolla lameculo mamaguevo "
	    "mamahuevo marica mierda negrata puta putada putero soplagaita soplapolla sudaca "
	    "travelo" },
	{ GENDERS, "conchud culer culiad malparid mierdos pendej put" },
	{ AUGMENTED, "cabr mam maric put" },
	{ VERB_AR, "encul foll pute" },
	{ VERB_ER, "jod" },
	{ VERB_GAR, "ching" },
	{ PLAIN,
	    "cabronada cabronadas cabronazo cabronazos follador folladora folladores "
	    "gilipolleces gilipollez mariconada mariconadas mariconazo mariconazos pendejada "
	    "pendejadas putita putitas" },
	{ NULL, NULL },
};

const struct stems spanish_rude[] = {
	{ NOUN,
	    "ano caca chocho chumino chupada cipote coito concha culo esperma furcia hostia "
	    "joto mamada marimacho nazi orgasmo orgía pederasta pedo pene picha pija pinche "
	    "pinga polla porno pornografía prostituta ramera sexo testículo teta tortillera "
	    "vagina verga vulva zorra" },
	{ NOUN_ES, "anal burdel consolador sexual subnormal violador" },
	{ GENDERS,
	    "bastard bolud cachond cojonud mongólic pajer pedófil pelotud pervertid "
	    "pornográfic retrasad tetud" },
	{ AUGMENTED, "cag coj huev tet" },
	{ VERB_AR, "acojon cule descojon eyacul masturb" },
	{ VERB_GAR, "cag" },
	{ PLAIN,
	    "clítoris condones condón coprofagia erecciones erección eyaculación felaciones "
	    "felación incesto masturbación mea meada meadas meado meados mean meando mear "
	    "meas meo meó pezones pezón pis semen sodomita sodomía travesti travestis "
	    "violaciones violación violada violadas violar violó" },
	{ NULL, NULL },
};
