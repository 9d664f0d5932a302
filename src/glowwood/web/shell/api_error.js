/** A call that was refused. Its `message` names the cause and is fit to show. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status as in HTTP, or 0 if no answer came
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}
