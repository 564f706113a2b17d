import { type Surface, spriteSheet } from '@retro/display';

// Made by `retro assets` from assets/coins.png. Edit that instead.
export const coins: readonly Surface[] = spriteSheet({
    frame: { width: 13, height: 11 },
    colours: {"a":0,"b":13,"c":6,"d":7,"e":16,"f":14,"g":4,"h":8,"i":17,"j":15,"k":2,"l":18,"m":1},
    rows: [
      '....aaaaa........aaaaa........aaaaa........aaaaa....',
      '..aabbbbbaa....aacccccaa....aadddddaa....aaeeeeeaa..',
      '.abbbfffbbba..acccgggccca..adddhhhddda..aeeeiiieeea.',
      'abbfffffffjjaaccgggggggkkaaddhhhhhhhffaaeeiiiiiiilla',
      'abbfffffffjjaaccgggggggkkaaddhhhjhhhffaaeeiimimiilla',
      'abffffjffffjaacgggkgkgggkaadhhhhhhhhhfaaeiiiiiiiiila',
      'abbfffffffjjaaccgggggggkkaaddhhjhjhhffaaeeiimimiilla',
      'abbfffffffjjaaccgggggggkkaaddhhhhhhhffaaeeiiiiiiilla',
      '.abbjfffjjja..acckgggkkka..addfhhhfffa..aeeliiillla.',
      '..aajjjjjaa....aakkkkkaa....aafffffaa....aalllllaa..',
      '....aaaaa........aaaaa........aaaaa........aaaaa....',
    ],
  });
