/** The parts that one people's place names are made of. Each list is written with spaces between its parts. */
export class Tongue {
  readonly stems: string[];
  readonly links: string[];
  readonly endings: string[];
  readonly portEndings: string[];
  readonly titles: string[];
  /** Rises as the short names run out: 1 allows a title, 2 a link, and each step beyond that one more link. */
  length: i32 = 0;

  constructor(stems: string, links: string, endings: string, portEndings: string, titles: string) {
    this.stems = stems.split(' ');
    this.links = links.split(' ');
    this.endings = endings.split(' ');
    this.portEndings = portEndings.split(' ');
    this.titles = titles.split(' ');
  }
}

/** Invented, each with the sound of some part of the world. */
export function allTongues(): Tongue[] {
  return [
    new Tongue(
      'Alder Ash Barrow Birch Bram Brack Cald Carr Chal Crane Dun Elm Fair Fal Fern Glen Hart Hazel Heron Hol Kel Lang Lark Marl Mill Moor Nor Oak Pen Raven Red Rook Rush Stan Stone Thorn Wen West Wil Wren Yar',
      'en er ing le an el ow ar',
      'bury by combe cote dale den field gate ham hurst ley low mere stead stow thorpe ton well wick worth',
      'haven mouth port sands wharf cliff',
      'Old New Great Little Upper Nether Long Market',
    ),
    new Tongue(
      'Arn Ask Bjar Bran Dag Eid Eld Fal Fjel Frey Gran Grim Hal Haug Hav Hjel Is Jar Kal Kvit Lin Lyng Mor Nes Orm Ran Ros Sand Sel Skar Sol Stav Sten Tor Tran Ulv Val Var Vin Ytter',
      'a e en ing ar un ne ja',
      'berg borg by dal fell gard heim holt land lund mark mo rud stad tun vang voll',
      'fjord havn holm nes sund vik',
      'Store Lille Nord Vest Ny Gamle Indre Ovre',
    ),
    new Tongue(
      'Alb Alm Arc Aur Bel Bor Cal Cam Cas Cor Dor Esc Fal Fer Flor Gal Lor Luc Mar Mer Mon Nov Oliv Pal Per Riv Ros Sal Ser Sol Tar Tor Tre Val Ven Ver Vil Zar',
      'an ell in or av er es ol',
      'ada ana ano aro edo ella ena ento era esa etto ia illa ino ola ona osa ura',
      'amar aporto ariva acosta ina abaia',
      'San Santa Alta Monte Villa Torre Nova Campo',
    ),
    new Tongue(
      'Bel Bor Brez Bystr Chern Dobr Drag Dub Gor Grab Jasen Javor Kalin Kamen Klen Kras Les Lip Lub Mal Mir Mor Nov Olsh Orl Pol Rad Rud Slav Sokol Star Stud Svet Tarn Top Vel Vish Vol Zel Zlat',
      'en in ov an el ar ob im',
      'ava evo ets ica ice in ino itsa ki na nik ograd opol ov ovka ovo sk yn',
      'omor obreg ograd ostrov ansk olim',
      'Stara Nova Velika Mala Gorna Dolna Bela Zlata',
    ),
    new Tongue(
      'Akh Am Ard Az Bah Bal Dar Far Ghaz Hal Ham Isf Jal Kar Kash Khor Mah Mar Mer Naj Nish Qas Raf Ram Sab Sam Shah Shir Sul Tab Tal Tash Yaz Zab Zah Zar',
      'ar ir an ul am az im ad',
      'abad an and ara aram at ayn az esh ib ija im ira istan iya un ur ush',
      'abahr amina andar asif ashat ivan',
      'Tel Ain Bir Dar Kasr Deir Ras Bab',
    ),
    new Tongue(
      'Aka Ama Ara Hana Hiro Iso Iwa Kage Kami Kana Kiri Koma Kuro Maru Matsu Mina Mizu Mori Naka Nishi Oka Saka Sato Shira Sugi Taka Tama Tora Toyo Tsuki Ume Yama Yoshi Yuki',
      'no mi ga ka ra to na shi',
      'bara da gawa hara kawa machi mori moto mura no oka saka sato tani yama zawa',
      'hama minato saki shima tsu ura',
      'Kita Minami Higashi Shin Moto Oku Shimo Hon',
    ),
  ];
}
