const query = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the player has asked their system for less motion. CSS obeys by itself. */
export function reducedMotion() {
  return query.matches;
}

/**
 * `element.animate`, unless motion is reduced.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} options
 */
export function animate(element, keyframes, options) {
  if (!reducedMotion()) element.animate(keyframes, options);
}
