import { messages } from '#schemas/message.ts';
import { mount } from './mount.ts';

const text = messages('app.editor', {
  /** The name of the standalone editor, in its title bar. "Every Last City" is the game's name. */
  title: 'Every Last City Editor',
});

void mount({ title: text.title, navigation: ['projects', 'play', 'mods', 'workshop', 'rules'] });
