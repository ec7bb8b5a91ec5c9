import { IntegerOption, Options, TextOption, TextsOption } from '@everylastcity/plugin-sdk/assembly/options';

/** The options that both generators have. */
export class Settings {
  readonly options: Options;
  readonly landSize: IntegerOption;
  readonly roughness: IntegerOption;
  readonly climate: TextOption;
  readonly terrains: TextsOption;

  constructor() {
    const options = new Options();
    this.options = options;
    this.landSize = options.integer(
      'landSize',
      'Size of land masses',
      'Per cent of the usual size. Smaller land masses are more numerous.',
      50,
      200,
      100,
    );
    this.roughness = options.integer(
      'roughness',
      'Roughness of coasts',
      'From smooth shores at 0 to inlets and skerries at 100.',
      0,
      100,
      50,
    );
    this.climate = options.choice(
      'climate',
      'Climate',
      'Where the cold and the heat lie.',
      ['globe', 'north', 'patches'],
      ['Cold at both poles', 'Cold in the north', 'In patches'],
    );
    this.terrains = options.terrains(
      'terrains',
      'Only these terrains',
      'Makes the land from these alone, or from the whole mix if none is chosen. Water always follows its distance from the shore.',
    );
  }
}
