export default { 'diagonal-crossing': '対角線との交差' };
