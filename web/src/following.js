/**
 * Answers a search's leader. An empty answer tells it that this follower has failed, and it does the work itself.
 * @param {() => Promise<Pick<WorkerModule, "answer">>} join gives the module, once that follows the search
 * @param {(bytes: Uint8Array) => void} reply
 * @returns {(message: Uint8Array) => Promise<void>} takes the leader's messages
 */
export function answerLeader(join, reply) {
  const joined = join();
  // The first message brings the failure to light.
  joined.catch(() => {});
  let failed = false;
  return async (message) => {
    try {
      const module = await joined;
      if (failed) return;
      const bytes = module.answer(message);
      if (bytes.length > 0) reply(bytes);
    } catch {
      failed = true;
      reply(new Uint8Array());
    }
  };
}
