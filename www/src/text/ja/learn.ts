import type { learn as english } from "../en/learn";

export const learn: typeof english = {
  challenge: {
    titled: (date) => `${date}の挑戦`,
    par: (par) => `パー +${par}`,
  },
};
