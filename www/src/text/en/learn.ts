export const learn = {
  challenge: {
    titled: (date: string): string => `Challenge, ${date}`,
    par: (par: number): string => `Par +${par}`,
  },
};
