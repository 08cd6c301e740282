// Written by scripts/month-words.mjs from CLDR 46.0 (© Unicode, Inc., under the Unicode License v3). Do not edit.

/** By language: the forms of each month, as `foldWord` gives them. */
export const MONTH_WORDS = {
  en: "january jan,february feb,march mar,april apr,may,june jun,july jul,august aug,september sep sept,october oct,november nov,december dec",
  de: "januar jan janner,februar feb,marz mar mrz maerz,april apr,mai,juni jun,juli jul,august aug,september sep sept,oktober okt,november nov,dezember dez",
  fr: "janvier janv,fevrier fevr fev,mars,avril avr,mai,juin,juillet juil juill jul,aout,septembre sept,octobre oct,novembre nov,decembre dec",
  es: "enero ene,febrero feb,marzo mar,abril abr,mayo may,junio jun,julio jul,agosto ago,septiembre sept sep setiembre set,octubre oct,noviembre nov,diciembre dic",
  pt: "janeiro jan,fevereiro fev,marco mar,abril abr,maio mai,junho jun,julho jul,agosto ago,setembro set,outubro out,novembro nov,dezembro dez",
  it: "gennaio gen,febbraio feb,marzo mar,aprile apr,maggio mag,giugno giu,luglio lug,agosto ago,settembre set,ottobre ott,novembre nov,dicembre dic",
  nl: "januari jan,februari feb,maart mrt maa,april apr,mei,juni jun,juli jul,augustus aug,september sep,oktober okt,november nov,december dec",
  pl: "styczen stycznia sty,luty lutego lut,marzec marca mar,kwiecien kwietnia kwi,maj maja,czerwiec czerwca cze,lipiec lipca lip,sierpien sierpnia sie,wrzesien wrzesnia wrz,pazdziernik pazdziernika paz,listopad listopada lis,grudzien grudnia gru",
  sv: "januari jan,februari feb,mars,april apr,maj,juni,juli,augusti aug,september sep,oktober okt,november nov,december dec",
  da: "januar jan,februar feb,marts mar,april apr,maj,juni jun,juli jul,august aug,september sep,oktober okt,november nov,december dec",
  no: "januar jan,februar feb,mars mar,april apr,mai,juni jun,juli jul,august aug,september sep,oktober okt,november nov,desember des",
  fi: "tammikuu tammikuuta tammi,helmikuu helmikuuta helmi,maaliskuu maaliskuuta maalis,huhtikuu huhtikuuta huhti,toukokuu toukokuuta touko,kesakuu kesakuuta kesa,heinakuu heinakuuta heina,elokuu elokuuta elo,syyskuu syyskuuta syys,lokakuu lokakuuta loka,marraskuu marraskuuta marras,joulukuu joulukuuta joulu",
  tr: "ocak oca,subat sub,mart mar,nisan nis,mayis may,haziran haz,temmuz tem,agustos agu,eylul eyl,ekim eki,kasim kas,aralik ara",
  ru: "январь января янв,февраль февраля февр фев,март марта мар,апрель апреля апр,маи мая,июнь июня июн,июль июля июл,август августа авг,сентябрь сентября сент сен,октябрь октября окт,ноябрь ноября нояб ноя,декабрь декабря дек",
  uk: "січень січня січ,лютии лютого лют,березень березня бер,квітень квітня квіт,травень травня трав,червень червня черв,липень липня лип,серпень серпня серп,вересень вересня вер,жовтень жовтня жовт,листопад листопада лист,грудень грудня груд",
  cs: "leden ledna led,unor unora uno,brezen brezna bre,duben dubna dub,kveten kvetna kve,cerven cervna cvn,cervenec cervence cvc,srpen srpna srp,zari zar,rijen rijna rij,listopad listopadu lis,prosinec prosince pro",
  hr: "sijecanj sijecnja sij,veljaca veljace velj,ozujak ozujka ozu,travanj travnja tra,svibanj svibnja svi,lipanj lipnja lip,srpanj srpnja srp,kolovoz kolovoza kol,rujan rujna ruj,listopad listopada lis,studeni studenoga stu,prosinac prosinca pro",
  ro: "ianuarie ian,februarie feb,martie mar,aprilie apr,mai,iunie iun,iulie iul,august aug,septembrie sept,octombrie oct,noiembrie nov,decembrie dec",
};

export const WEEKDAY_WORDS =
  "monday mon tuesday tue wednesday wed thursday thu friday fri saturday sat sunday sun montag mo dienstag di mittwoch mi donnerstag do freitag fr samstag sa sonntag so lundi lun mardi mar mercredi mer jeudi jeu vendredi ven samedi sam dimanche dim lunes martes miercoles mie jueves jue viernes vie sabado sab domingo dom segunda-feira seg segunda terca-feira ter terca quarta-feira qua quarta quinta-feira qui quinta sexta-feira sex sexta lunedi martedi mercoledi giovedi gio venerdi sabato domenica maandag ma dinsdag woensdag wo donderdag vrijdag vr zaterdag za zondag zo poniedzialek pon wtorek wt sroda sr czwartek czw piatek pt sobota sob niedziela niedz mandag man tisdag tis onsdag ons torsdag tors fredag fre lordag lor sondag son tirsdag tirs lørdag lør søndag søn tir tor maanantai maanantaina tiistai tiistaina ti keskiviikko keskiviikkona ke torstai torstaina to perjantai perjantaina pe lauantai lauantaina la sunnuntai su pazartesi pzt sali sal carsamba car persembe per cuma cum cumartesi cmt pazar paz понедельник пн вторник вт среда ср четверг чт пятница пт суббота сб воскресенье вс понеділок вівторок середа четвер пʼятниця субота неділя нд pondeli po utery ut streda st ctvrtek ct patek pa nedele ne ponedjeljak utorak uto srijeda sri cetvrtak cet petak pet subota sub nedjelja ned luni marti miercuri joi vineri vin sambata duminica dum 星期一 周一 週一 星期二 周二 週二 星期三 周三 週三 星期四 周四 週四 星期五 周五 週五 星期六 周六 週六 星期日 周日 週日 月曜日 月 火曜日 火 水曜日 水 木曜日 木 金曜日 金 土曜日 土 日曜日 日 월요일 월 화요일 화 수요일 수 목요일 목 금요일 금 토요일 토 일요일 일 tues weds thur thurs die mit don";
