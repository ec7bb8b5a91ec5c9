import { messages } from '#schemas/message.ts';
import { mount } from '../mount.ts';

const text = messages('app.client', {
  /** The name of the game, in its title bar. */
  title: 'Every Last City',
});

void mount({ title: text.title, navigation: ['mods', 'play', 'workshop', 'projects', 'rules'] });
