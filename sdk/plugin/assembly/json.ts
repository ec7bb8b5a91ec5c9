// Just enough JSON for options. The host sends them checked and in canonical form, with no white space.

const quoteMark = 0x22;
const backslash = 0x5c;
const escapeLetters = 'bfnrt';
const escapedLetters = '\b\f\n\r\t';

export function quote(text: string): string {
  let written = '"';
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0x20) written += `\\u${code.toString(16).padStart(4, '0')}`;
    else written += code === quoteMark || code === backslash ? `\\${text.charAt(index)}` : text.charAt(index);
  }
  return `${written}"`;
}

export function quoteAll(texts: string[]): string {
  return `[${texts.map<string>((text: string) => quote(text)).join(',')}]`;
}

export class JsonReader {
  private at: i32 = 0;

  constructor(private json: string) {}

  /** Steps over `token` if it comes next. */
  accept(token: string): bool {
    if (!this.json.startsWith(token, this.at)) return false;
    this.at += token.length;
    return true;
  }

  integer(): i32 {
    const sign = this.accept('-') ? -1 : 1;
    let value = 0;
    while (u32(this.json.charCodeAt(this.at) - 0x30) < 10) value = value * 10 + this.json.charCodeAt(this.at++) - 0x30;
    return sign * value;
  }

  boolean(): bool {
    return this.accept('true') || !this.accept('false');
  }

  text(): string {
    let text = '';
    assert(this.accept('"'), 'The options are not in canonical form');
    while (!this.accept('"')) {
      if (this.accept('\\u')) {
        text += String.fromCharCode(i32.parse(this.json.substr(this.at, 4), 16));
        this.at += 4;
      } else {
        const isEscaped = this.accept('\\');
        const letter = this.json.charAt(this.at++);
        const escape = isEscaped ? escapeLetters.indexOf(letter) : -1;
        text += escape < 0 ? letter : escapedLetters.charAt(escape);
      }
    }
    return text;
  }

  texts(): string[] {
    const texts = new Array<string>();
    this.accept('[');
    while (!this.accept(']')) {
      texts.push(this.text());
      this.accept(',');
    }
    return texts;
  }
}
