import { JsonReader, quote, quoteAll } from './json';

abstract class Option {
  name: string = '';
  schema: string = '';
  initial: string = '';

  abstract read(json: JsonReader): void;
}

export class IntegerOption extends Option {
  value: i32 = 0;

  read(json: JsonReader): void {
    this.value = json.integer();
  }
}

export class BooleanOption extends Option {
  value: bool = false;

  read(json: JsonReader): void {
    this.value = json.boolean();
  }
}

export class TextOption extends Option {
  value: string = '';

  read(json: JsonReader): void {
    this.value = json.text();
  }
}

export class TextsOption extends Option {
  value: string[] = [];

  read(json: JsonReader): void {
    this.value = json.texts();
  }
}

/**
 * A plugin's options, each declared once. The schema, the defaults and the reading of a request all come from here
 * (MOD-630). After `load`, each option's `value` is the player's choice.
 */
export class Options {
  private all: Option[] = [];

  private add<T extends Option>(
    option: T,
    name: string,
    title: string,
    help: string,
    rules: string,
    initial: string,
  ): T {
    option.name = name;
    option.schema = `{"title":${quote(title)},"description":${quote(help)},${rules}}`;
    option.initial = initial;
    this.all.push(option);
    return option;
  }

  integer(name: string, title: string, help: string, min: i32, max: i32, initial: i32): IntegerOption {
    const rules = `"type":"integer","minimum":${min},"maximum":${max}`;
    return this.add(new IntegerOption(), name, title, help, rules, initial.toString());
  }

  boolean(name: string, title: string, help: string, initial: bool): BooleanOption {
    return this.add(new BooleanOption(), name, title, help, '"type":"boolean"', initial ? 'true' : 'false');
  }

  text(name: string, title: string, help: string, initial: string): TextOption {
    return this.add(new TextOption(), name, title, help, '"type":"string"', quote(initial));
  }

  /** One of `values`, which players see as `labels`. The first is the default. */
  choice(name: string, title: string, help: string, values: string[], labels: string[]): TextOption {
    const cases = new Array<string>();
    for (let index = 0; index < values.length; index++) {
      cases.push(`{"const":${quote(values[index])},"title":${quote(labels[index])}}`);
    }
    const rules = `"type":"string","oneOf":[${cases.join(',')}]`;
    return this.add(new TextOption(), name, title, help, rules, quote(values[0]));
  }

  /** Some ids of the terrain set in use. The host offers those that it has, and refuses any other. */
  terrains(name: string, title: string, help: string, initial: string[] = []): TextsOption {
    const rules = '"type":"array","uniqueItems":true,"items":{"type":"string","format":"terrain-id"}';
    return this.add(new TextsOption(), name, title, help, rules, quoteAll(initial));
  }

  schema(): string {
    const members = this.all.map<string>((option: Option) => `${quote(option.name)}:${option.schema}`);
    return `{"type":"object","additionalProperties":false,"properties":{${members.join(',')}}}`;
  }

  defaults(): string {
    return `{${this.all.map<string>((option: Option) => `${quote(option.name)}:${option.initial}`).join(',')}}`;
  }

  load(optionsJson: string): void {
    const json = new JsonReader(optionsJson);
    json.accept('{');
    while (!json.accept('}')) {
      const name = json.text();
      json.accept(':');
      for (let index = 0; index < this.all.length; index++)
        if (this.all[index].name === name) this.all[index].read(json);
      json.accept(',');
    }
  }
}
