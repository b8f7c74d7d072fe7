// The whole device in one file, and a file merged back in.

import { limits } from "../engine/play";
import type { Additions, Answers, Backup, BackupError } from "../engine/types";
import { archive } from "./archive";
import { announceChange } from "./events";
import { textOf } from "./file";
import { askToPersist } from "./library";

export const exportBackup = async (): Promise<Blob> =>
  new Blob([await archive().exportBackup()], { type: "application/json" });

/** It throws a `BackupError` if the file is refused. */
export async function readBackup(file: File): Promise<Backup> {
  if (file.size > limits().backupBytes) throw "tooLarge" satisfies BackupError;
  return archive().readBackup(await textOf(file));
}

export async function importBackup(
  backup: Backup,
  answers: Answers,
  onProgress: (share: number) => void,
): Promise<Additions> {
  const added = await archive().importBackup(backup, answers, onProgress).finally(announceChange);
  askToPersist();
  return added;
}
