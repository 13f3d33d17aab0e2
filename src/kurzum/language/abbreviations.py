"""Words whose period belongs to them. All are in lower case, NFC, and without their last period."""

from functools import cache

# These lean on the word after them, so they never end a sentence.
_LEADING = {
    "de": """
        bspw bzgl bzw ca d.h dipl dr ehem einschl evtl exkl frl gem ggf ggfs ggü hr hrn inkl insb insbes lt
        prof sog sogen st vgl vs z.b zb zzgl
    """,
    "en": "approx ca capt cf dr drs e.g eg i.e ie lt messrs mr mrs mssrs prof rev sgt viz vs",
    "es": "dr dra dña lic prof sr sra sres srta",
    "fr": "cf dr mgr mlle mm mme mmes pr",
    "it": "avv dott dr ing prof sig sig.ra",
    "nl": "bijv dhr dr drs ing ir mevr mr prof",
    "pl": "dr inż ks mgr m.in np prof tzw ul św",
    "pt": "dr dra prof profa sr sra srta",
    "ru": "акад напр проф св ул",
    "uk": "вул напр проф св",
}

# These end a sentence only if what follows looks like the start of one.
_OTHER = {
    "de": """
        abb abg abk abs abschn abt adr afrikan ägypt ahd akad allg altägypt altgr altgriech amerik amerikan
        amtl anh anl anm apr arab aufl aug ausg az bd bde bearb beschl bes betr bez bgbl bhf biol bl brit
        bsp buchst chem chin chines chr christl co dän dez dgl di diss dkr dt dtsch ebd eidg eigentl eigtl
        engl entspr erg etc europ ev evang fa feb febr ff finn fr frdl frhr frz geb gebr gef gegr ges gesch
        gest gez ggs gr grds griech hbf hebr hg hist hl hrsg hs idr ing inh int internat ital jap jh jhd
        jhdt jr jul jun kath kfm kgl kl lat lfd lfg lit ltd math mhd mill mind mio mo mrd mrz mtl mwst nachf
        niederl nat nov nr nrn od okt österr pers pfd pkt pl poln pp priv rd rdnr reg rer rn röm rspr russ
        rz sa schwed sek sep sept slaw spez sr std stck stellv stk str stv syn techn tel theol tschech tsd
        türk uä ugs univ urspr urt usf usw uvm verf verh verw vj vlg vors wg wiss ziff zit zt ztg zus zw zzt
    """,
    "en": """
        abbr acct adj adm ala amer appt apr ariz assn assoc asst attn atty aug ave avg bldg blvd brig bros
        calif ch cir cmdr co colo comdr conn const corp cpl ct dec dept dist div eds encl eq eqn eqs esp esq
        est etc excl ext feb ff fla fri ft govt gov hon hosp hr hrs hwy ibid inc incl inst intl jr jul jun
        lb lbs ln ltd maj mfg mgr mich minn misc mme ms mt natl nos nov oct okla oz ph.d pkwy pl pp pres pt
        pvt qtr rd regs reps resp rte sen sens sep sept seq sq sr st ste stat supp supt tbsp tel tenn thu
        thur thurs tsp tue tues univ vol vols wis yr yrs
    """,
    "cs": "apod atd doc ing mgr mj např odst popř resp str sv tj tzn tzv",
    "da": "bl.a ca dvs evt f.eks fx hhv iflg inkl jf kl kr mia mio mv nr osv pga stk",
    "es": "aprox art av avda cap cía dcha depto ee ej etc izq núm pág págs sta sto tel ud uds uu vd vol",
    "fi": "ao eaa em esim huom jne ks mm mrd milj ns ts vrt ym yms",
    "fr": "apr av bd boul chap env etc fig janv févr juil nov oct déc pp réf st ste tél vol éd",
    "hu": "dr id ifj ill kb ld pl stb ún",
    "it": "art artt ca cap cfr dr ecc es geom on pag pagg rag sen tel vol",
    "nb": "bl.a ca dvs evt f.eks hhv inkl jf kl kr mill mrd nr osv pga",
    "nl": "afb art blz bv ca enz etc evt excl incl jl mln mld nl nr ong resp st zgn",
    "pl": "al godz itd itp mln mld nr pkt proc pt tj tys tzn ust wg ww zob",
    "pt": "aprox art av cap etc ex exa exmo ltda núm pág págs sta sto tel vol",
    "ru": "вв гг др коп млн млрд обл пр руб см ср стр табл тыс",
    "sk": "atď doc ing mgr napr ods resp str sv tj tzv",
    "sv": "bl.a ca dvs enl etc forts inkl jfr kl kr nr osv pga resp st t.ex",
    "tr": "av bkz cad doç dr mah prof sn sok vb vd vs örn",
    "uk": "грн див ім млн млрд обл рр ст тис",
}

# These are ordinary words or names too: "No. 5" and "Gen. Lee", but "He said no." and "Ask Jan."
_DOUBTFUL = {
    "de": "alt art bayer do fig franz jan japan kap mag max med mi min no phil red so span tab vol",
    "en": """
        al ann app apt art cal chap col ed ex fed fig figs gen ill jan mar mass max min mon no op pa par
        para ref rep sat sec sect sun tab wash wed
    """,
}


@cache
def abbreviations(language: str) -> frozenset[str]:
    """Abbreviations that are not also ordinary words. Empty for a language without a list."""
    return leading(language) | frozenset(_OTHER.get(language, "").split())


@cache
def leading(language: str) -> frozenset[str]:
    """Abbreviations that never end a sentence, such as titles."""
    return frozenset(_LEADING.get(language, "").split())


@cache
def doubtful(language: str) -> frozenset[str]:
    """Abbreviations that are ordinary words as well."""
    return frozenset(_DOUBTFUL.get(language, "").split())
