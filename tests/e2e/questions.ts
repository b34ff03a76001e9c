/** Answers the next native questions by pressing these buttons; the last one answers all that follow. */
export const answerWith = (app, ...labels) =>
  app.evaluate(({ dialog }, labels) => {
    globalThis.questions = [];
    dialog.showMessageBox = async (_window, { message, detail, buttons }) => {
      globalThis.questions.push(`${message} ${detail}`);
      return { response: buttons.indexOf(labels.length > 1 ? labels.shift() : labels[0]) };
    };
  }, labels);

export const questionsAsked = (app) => app.evaluate(() => globalThis.questions);
